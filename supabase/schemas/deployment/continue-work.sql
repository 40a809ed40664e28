-- The scheduled job that finishes what a request began and had no time for. It takes one step, of at most `step`
-- contacts or a batch of ballots, and says whether it found one to take.
create function public.continue_work(step integer default null)
returns boolean
language plpgsql
security definer
set search_path = ''
as $$
declare
  person uuid;
begin
  if step < 1 then
    raise sqlstate 'PT400' using message = 'A step takes at least one contact.';
  elsif not pg_try_advisory_xact_lock(hashtextextended('continue work', 0)) then
    -- A restore holds it.
    return false;
  end if;

  if exists (select from private.account_work) then
    perform private.lock_accounts();
    -- By lot, so that neither a large account nor one that keeps failing holds up the others.
    select user_id into person from private.account_work order by random() limit 1;
    if found then
      perform private.lock_pushes_of(person);
      perform private.take_account_step(person, least(step, private.contacts_in_a_step()));
    end if;
    return true;
  end if;

  -- Whoever changed the election takes these steps while they are there, and is told how many voters changed.
  if (private.current_election()).settle_after <= now() then
    perform private.settle_some_ballots();
    return true;
  end if;
  return false;
end;
$$;

grant execute on function public.continue_work to service_role;
