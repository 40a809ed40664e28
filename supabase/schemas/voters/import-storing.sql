-- The last steps of `import_voters`. Nothing is deleted, and only what differs is written, so visits,
-- tags and Do Not Walk stay, and an unchanged list sends nothing to any phone.

create function private.change_doors(changes private.door_change[])
returns void
language plpgsql
set search_path = ''
as $$
declare
  changed_lines integer[];
begin
  if changes = '{}' then
    return;
  end if;

  with changed as (
    update private.doors as door
    set
      longitude = coalesce(change.longitude, door.longitude),
      latitude = coalesce(change.latitude, door.latitude),
      located_by = case when change.longitude is null then door.located_by else 'file' end,
      label_id = coalesce(change.label_id, door.label_id),
      zip_code = coalesce(change.zip_code, door.zip_code)
    from unnest(changes) as change
    where door.id = change.id
      -- Not if a pin has arrived since they were compared.
      and door.located_by is not distinct from change.located_by
    returning line
  )
  select array_agg(line) into changed_lines from changed;

  update pg_temp.batch set outcome = 'door' where outcome = 'unchanged' and line = any (changed_lines);
end;
$$;

create function private.add_doors(secret text)
returns void
language plpgsql
set search_path = ''
as $$
begin
  insert into private.doors (
    id, house_number, street, unit, city, zip_code, longitude, latitude, located_by, label_id, precinct_id
  )
  select
    -- A door that has been corrected since may have that id.
    case when exists (select from private.doors where id = lasting offset 0) then gen_random_uuid() else lasting end,
    (given).house_number, (given).street, (given).unit, (given).city, (given).zip_code,
    (given).longitude, (given).latitude, case when has_position then 'file' end,
    label_id, (select precinct_id from private.precinct_labels where id = label_id)
  from (
    select distinct on (address_key)
      given, has_position, label_id,
      coalesce(private.lasting_id('door ' || address_key, secret), gen_random_uuid()) as lasting
    from pg_temp.batch
    where door_id is null and outcome in ('added', 'moved', 'returned')
    order by address_key, has_position desc, line
  ) as first_row
  on conflict (address_key) do nothing;
end;
$$;

create function private.change_voters()
returns void
language plpgsql
set search_path = ''
as $$
begin
  update private.voters as voter
  set
    left_at = null,
    door_id = coalesce(listed.door_id, (select id from private.doors where address_key = listed.address_key)),
    (
      regn_num, van_id, first_name, middle_name, last_name, name_suffix, phone, party, birth_year, sex,
      registered_on, status, congressional, state_senate, state_house, mailing_address, phones, votes, extras
    ) = (
      select
        regn_num, van_id, first_name, middle_name, last_name, name_suffix, phone, party, birth_year, sex,
        registered_on, status, congressional, state_senate, state_house, mailing_address, phones, votes, extras
      from private.merged_voter(voter, given, has_mailing)
    )
  from pg_temp.batch as listed
  where voter.id = voter_id
    and outcome in ('returned', 'moved', 'renamed', 'updated')
    and num_nonnulls(given) = 1;
end;
$$;

create function private.add_voters(run private.voter_imports, secret text)
returns void
language plpgsql
set search_path = ''
as $$
begin
  with newcomer as materialized (
    select
      case
        when lasting is null or exists (select from private.voters where id = lasting offset 0) then gen_random_uuid()
        else lasting
      end as id,
      coalesce(door_id, (select id from private.doors where address_key = listed.address_key)) as door_id,
      given
    from (
      select
        door_id, address_key, given,
        private.lasting_id(coalesce('voter ' || regn_key, 'van ' || van_key), secret) as lasting
      from pg_temp.batch
      where outcome = 'added'
      offset 0
    ) as listed
  ),
  seen as (
    insert into private.sightings (voter_id, import_id, line)
    select id, run.id, (given).line from newcomer
    on conflict (voter_id) do update
    set (import_id, line, is_cancelled, seen_at) = (excluded.import_id, excluded.line, false, excluded.seen_at)
  )
  insert into private.voters (
    id, door_id, regn_num, van_id, first_name, middle_name, last_name, name_suffix, phone, party, birth_year, sex,
    registered_on, status, congressional, state_senate, state_house, mailing_address, phones, votes, extras
  )
  select
    id, door_id, regn_num, van_id, first_name, middle_name, last_name, name_suffix, phone, party, birth_year, sex,
    private.without_birth_date(registered_on, birth_year), status, congressional, state_senate, state_house,
    mailing_address, nullif(phones, '[]'), nullif(votes, '{}'),
    private.without_birth_dates(extras, coalesce(birth_year, 0::smallint))
  from newcomer, lateral (select (given).*) as listed;
end;
$$;

-- A file with no word on someone's registration leaves a cancellation waiting.
create function private.note_sightings(run private.voter_imports, problems jsonb)
returns void
language plpgsql
set search_path = ''
as $$
begin
  -- The list's lock keeps each where it was found, and this is much quicker than finding it again.
  update private.sightings as stored
  set
    (import_id, line, seen_at) = (run.id, listed.line, now()),
    is_cancelled = case when has_status then listed.is_cancelled else stored.is_cancelled end
  from pg_temp.batch as listed
  where stored.ctid = seen_place and outcome <> 'skipped';

  insert into private.sightings (voter_id, import_id, line, is_cancelled)
  select voter_id, run.id, line, case when has_status then is_cancelled else coalesce((seen).is_cancelled, false) end
  from pg_temp.batch
  where voter_id is not null and seen_place is null and outcome <> 'skipped'
  on conflict (voter_id) do update
  set (import_id, line, is_cancelled, seen_at) = (excluded.import_id, excluded.line, excluded.is_cancelled, excluded.seen_at);

  -- The file has them, though their row could not be used.
  insert into private.sightings (voter_id)
  select distinct voter.id
  from jsonb_to_recordset(problems) as problem (regn_num text, van_id text),
    private.voter_with_ids(problem.regn_num, problem.van_id) as voter
  on conflict (voter_id) do update
  set seen_at = excluded.seen_at;
end;
$$;

create function private.store_batch(run private.voter_imports, problems jsonb)
returns void
language plpgsql
set search_path = ''
as $$
declare
  secret text := private.campaign_secret();
  outcomes text[] := array(select distinct outcome from pg_temp.batch);
begin
  perform private.change_doors(private.door_changes(run));
  -- Even a statement that writes no row sets off the tables' triggers.
  if outcomes && '{added,moved,returned}' then
    perform private.add_doors(secret);
  end if;
  if outcomes && '{returned,moved,renamed,updated}' then
    perform private.change_voters();
  end if;
  if 'added' = any (outcomes) then
    perform private.add_voters(run, secret);
  end if;
  perform private.note_sightings(run, problems);
end;
$$;
