-- Every supporter's contacts, as staff list, search and export them. An organizer has those in their precincts.

create index on public.supporter_contacts (private.address_key(contact_email))
include (id, contact_email)
where archived_at is null and contact_email is not null;

create index on public.supporter_contacts (private.address_key(contact_phone_number))
include (id, contact_phone_number)
where archived_at is null and contact_phone_number is not null;

create index contacts_by_age on public.supporter_contacts (created_at, id) where archived_at is null;

-- Each word must begin one of the contact's. A phone number may be typed any way. What stands
-- before an @ has been typed to its end. Null with no word.
create function private.search_query(search text)
returns tsquery
language sql
immutable
return private.all_of(array(
  select private.term(word, is_start) || private.term('@' || word, is_start)
  from unnest(private.plain_words('', coalesce(private.number_in(search), search))) as word,
    lateral (select word <> all (private.plain_words('', coalesce(substring(search from '(\S+)@'), '')))) as typed (is_start)
));

-- StaffContact in src/features/staff/all-contacts/calls.ts.
create function private.staff_contact(wanted uuid, ground uuid[])
returns jsonb
language sql
stable
set search_path = ''
as $$
  select jsonb_build_object(
    'id', contact.id,
    'contact_name', contact_name,
    'contact_email', contact_email,
    'contact_phone_number', contact_phone_number,
    'address', contact.address,
    'relationship', relationship,
    'notes', contact.notes,
    'source', source,
    'helper_name', helper_name,
    'status', contact.status,
    'created_at', private.iso_time(contact.created_at),
    'do_not_contact', do_not_contact,
    'has_opted_out', standings ->> 'email' is not distinct from 'opted_out',
    'standings', standings,
    'former_opt_outs', private.former_opt_outs(contact),
    'is_personal', is_personal,
    'met_at', (select private.iso_time(met_at) from private.last_met(contact.id, is_personal, contact.created_at)),
    'is_linked', exists (select from private.links where record_id = contact.id),
    'owner_id', supporter_id,
    'owner_name', private.shown_name(owner),
    'owner_email', case when private.lives_on(supporter_id, ground) then owner.email end,
    'precinct', case
      when precinct.id is not null
        then jsonb_build_object('id', precinct.id, 'name', precinct.name, 'county', precinct.county)
    end
  )
  from public.supporter_contacts as contact
  cross join private.standings_of(contact_email, contact_phone_number) as standings
  left join public.profiles as owner on owner.user_id = contact.supporter_id
  left join public.precincts as precinct on precinct.id = contact.precinct_id
  where contact.id = wanted;
$$;

-- Newest first. Definer, because under row-level security Postgres would not use the index.
create function public.search_contacts(
  search text default '',
  with_status text default null,
  with_owner uuid default null,
  in_precinct uuid default null,
  skip integer default 0,
  take integer default 25
)
returns jsonb
language plpgsql
stable
security definer
set search_path = ''
set jit = off
as $$
declare
  ground constant uuid[] := private.require_ground('contacts.manage');
  filtered constant text := $sql$
    select id, created_at, contact_name, contact_email, contact_phone_number, address, city, zip_code
    from public.supporter_contacts
    where archived_at is null
      and ($2 is null or status = $2)
      and ($3 is null or supporter_id = $3)
      and ($4 is null or precinct_id = $4)
      and ($7 is null or precinct_id = any ($7))
  $sql$;
  matches constant text :=
    'private.search_words(contact_name, contact_email, contact_phone_number, address, city, zip_code) @@ $1';
  newest constant text := 'order by created_at desc, id desc';
  wanted tsquery;
  attempt text;
  page uuid[];
begin
  perform private.check_page(skip, take);
  if char_length(search) > 254 then
    raise sqlstate 'PT400' using message = 'A search holds at most 254 characters.';
  end if;
  wanted := private.search_query(search);

  -- A common word fills its page from the newest few, and a rare one is quick by the index. Left to
  -- choose, Postgres may take a rare word for a common one and read every row: `offset 0` forbids it.
  foreach attempt in array case
    when wanted is null then array[filtered]
    else array[
      format('select * from (%s %s limit 1000) as latest where %s', filtered, newest, matches),
      format('%s and %s offset 0', filtered, matches)
    ]
  end loop
    execute format('select array(select id from (%s) as found %s offset $5 limit $6)', attempt, newest)
    into page
    using wanted, with_status, with_owner, in_precinct, skip, take, ground;
    exit when cardinality(page) = take;
  end loop;

  return to_jsonb(array(select private.staff_contact(id, ground) from unnest(page) as id));
end;
$$;

-- Gives {rows, next, total}. `after` is the previous page's `next`, which is null on the last. The
-- first page counts the contacts and logs the export, so one that is cancelled is logged too.
create function public.export_contacts(after jsonb default null, take integer default 1000)
returns jsonb
language plpgsql
security definer
set search_path = ''
set plan_cache_mode = force_custom_plan
set jit = off
as $$
declare
  ground constant uuid[] := private.require_ground('people.export');
  total integer;
  page jsonb;
begin
  if (take between 1 and 2000) is not true then
    raise sqlstate 'PT400' using message = 'A page of the export holds 1 to 2,000 rows.';
  end if;
  if after is null then
    select count(*)
    into total
    from public.supporter_contacts
    where archived_at is null and (ground is null or precinct_id = any (ground));
    insert into public.audit_log (action, details)
    values ('contacts_exported', jsonb_build_object('contacts', total));
  end if;

  select coalesce(jsonb_agg(listed order by created_at desc, id desc), '[]')
  into page
  from (
    select
      contact.id,
      contact.created_at,
      contact_name,
      contact_email,
      contact_phone_number,
      contact.address,
      contact.status,
      precinct.name as precinct,
      precinct.county,
      private.shown_name(owner) as owner_name,
      helper_name,
      do_not_contact or standings @? '$.* ? (@ == "opted_out")' as do_not_contact,
      standings,
      former_opt_outs,
      event.event_type || ' - ' || event.location as event,
      event.starts_on as event_date
    from (
      select
        *,
        private.standings_of(contact_email, contact_phone_number) as standings,
        private.former_opt_outs(stored) as former_opt_outs
      from public.supporter_contacts as stored
      where archived_at is null
        and (ground is null or precinct_id = any (ground))
        and (created_at, id) < (
          coalesce((after ->> 'created_at')::timestamptz, 'infinity'),
          coalesce((after ->> 'id')::uuid, 'ffffffff-ffff-ffff-ffff-ffffffffffff')
        )
      order by created_at desc, id desc
      limit take
    ) as contact
    left join public.profiles as owner on owner.user_id = contact.supporter_id
    left join public.precincts as precinct on precinct.id = contact.precinct_id
    left join public.events as event on event.id = contact.event_id
  ) as listed;

  return jsonb_build_object('rows', page, 'total', total, 'next', case
    when jsonb_array_length(page) = take
      then jsonb_build_object('created_at', page -> -1 -> 'created_at', 'id', page -> -1 -> 'id')
  end);
end;
$$;

grant execute on function public.search_contacts, public.export_contacts to authenticated;
