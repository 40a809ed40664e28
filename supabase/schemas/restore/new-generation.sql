-- What a restore means for the phones. They keep what the server acknowledged for two weeks, and send
-- it again when they meet a new generation. Receipts tell which of it the backup already had.

create function private.begin_generation()
returns void
language plpgsql
set search_path = ''
as $$
declare
  stamped regclass;
begin
  update private.sync_generation set id = gen_random_uuid(), began_at = now() where is_only;
  -- Every phone now pulls afresh and sweeps.
  delete from private.sync_departures where table_name <> 'erased';

  -- Another server's transaction ids can lie in this one's future, where no snapshot would see them.
  for stamped in
    select attrelid
    from pg_attribute
    join pg_class on pg_class.oid = attrelid
    where (attname, atttypid, relkind, relpersistence) = ('sync_stamp', 'xid8'::regtype, 'r', 'p')
  loop
    execute format(
      'update %s set sync_stamp = pg_current_xact_id() where sync_stamp > pg_current_xact_id()', stamped
    );
  end loop;
end;
$$;

-- The lost database has probably sent it. Whoever asked is told so, and can ask again.
create function private.pass_over_replayed_invitation()
returns trigger
language plpgsql
security definer
set search_path = ''
as $$
begin
  update public.supporter_contacts
  set invitation_problem = 'restored'
  where id = new.contact_id
    and new.kind in ('invitation', 'reminder')
    and invitation_problem is distinct from 'opted_out';
  return null;
end;
$$;

create trigger pass_over_replayed_invitation
before insert on public.invitations
for each row
when (private.is_replaying())
execute function private.pass_over_replayed_invitation();

grant execute on function private.is_replaying to service_role;
