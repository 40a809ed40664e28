-- Which items of the inbox are an organizer's.

-- Of the web forms that ask for one.
create view private.typed_addresses (id, address) with (security_invoker) as
select id, address from public.volunteer_requests
union all
select id, concat_ws(', ', address, zip_code) from public.issue_petitions
union all
select id, concat_ws(', ', street_address, city, zip_code) from public.leads;

-- By the known door that it names. Failing that, by a ZIP code that lies wholly there.
create function private.is_typed_address_on(address text, ground uuid[])
returns boolean
language plpgsql
stable
set search_path = ''
set plan_cache_mode = force_generic_plan
as $$
declare
  zip constant text := substring(address from '\m([0-9]{5})(-?[0-9]{4})?\W*$');
  is_wholly boolean;
  is_partly boolean;
begin
  select bool_and(precinct_id = any (ground)), bool_or(precinct_id = any (ground))
  into is_wholly, is_partly
  from public.zip_code_precincts
  where zip_code = zip;
  if coalesce(address, '') = '' or not is_partly then
    return false;
  end if;
  return coalesce(private.precinct_at(private.street_key(translate(address, e'\n#', '  '))) = any (ground), is_wholly, false);
end;
$$;

-- A follow-up goes by its door or its person, a conversation by all who have its number, and a web form by its
-- sender or the address that it gives.
create function private.is_item_on(form text, item uuid, ground uuid[])
returns boolean
language plpgsql
stable
set search_path = ''
set plan_cache_mode = force_generic_plan
as $$
begin
  if ground is null then
    return true;
  end if;
  case form
  when 'door_follow_ups' then
    return private.is_on_ground((
      select coalesce((select precinct_id from private.doors where id = about), private.home_precinct(about))
      from private.door_follow_ups
      where id = item
    ), ground);
  when 'rejected_ballots' then
    return private.lives_on((select voter_id from private.rejected_ballots where id = item), ground);
  when 'replies' then
    return coalesce((select private.is_address_on(number, ground) from private.replies where id = item), false);
  else
    if exists (select from private.links where record_id = item) and private.lives_on(item, ground) then
      return true;
    end if;
    return form in ('volunteer_requests', 'issue_petitions', 'leads')
      and private.is_typed_address_on((select address from private.typed_addresses where id = item), ground);
  end case;
end;
$$;

-- A web form can be an organizer's while its sender's page, or its errand, is not.
create function private.fields_on(form text, item uuid, fields jsonb, ground uuid[])
returns jsonb
language plpgsql
stable
set search_path = ''
set plan_cache_mode = force_generic_plan
as $$
begin
  if ground is null or form in ('door_follow_ups', 'rejected_ballots', 'replies') then
    return fields;
  elsif fields ->> 'errand_id' is not null and not private.is_errand_on((fields ->> 'errand_id')::uuid, ground) then
    fields := fields - 'errand' - 'errand_id' - 'closed_by';
  end if;
  if private.lives_on(item, ground) then
    return fields;
  end if;
  return fields - 'user_id' - 'converted_to_user_id' || '{"is_sender_outside": true}';
end;
$$;
