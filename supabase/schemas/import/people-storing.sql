-- Previews and stores the rows of src/domain/people/import/rows.ts. A row with a voter's id is linked here, and
-- any other waits for the matcher.

-- Staff in the browser, or the `porchlight` command with the secret key.
create function private.require_people_importer()
returns void
language plpgsql
stable
set search_path = ''
as $$
begin
  if current_setting('role') <> 'service_role' then
    perform private.require_permission('people.manage');
  end if;
end;
$$;

-- A request may take 8 s, and what a row costs depends on what it sets off. So a batch stops early, and says so.
create function private.is_batch_due()
returns boolean
language sql
volatile
return clock_timestamp() - statement_timestamp() > interval '3 seconds';

create function private.checked_people_rows(rows jsonb)
returns jsonb
language plpgsql
immutable
set search_path = ''
as $$
begin
  if jsonb_typeof(rows) is distinct from 'array' or jsonb_path_exists(rows, 'strict $[*] ? (@.type() != "object")') then
    raise sqlstate 'PT400' using message = 'The rows must be a list of objects.';
  elsif jsonb_array_length(rows) > 500 then
    raise sqlstate 'PT413' using message = 'Send at most 500 rows at a time.';
  end if;
  return rows;
end;
$$;

create function private.read_people_row(given jsonb)
returns private.imported_people
language plpgsql
stable
set search_path = ''
as $$
declare
  person private.imported_people := jsonb_populate_record(null::private.imported_people, given - '{id, likeness}'::text[]);
begin
  person.extras := nullif(person.extras, '{}');
  if jsonb_typeof(person.extras) <> 'object' or octet_length(person.extras::text) > 200000
    or jsonb_path_exists(person.extras, 'strict $.* ? (@.type() != "string")', silent => true)
  then
    raise sqlstate 'PT400' using message = 'A row’s kept columns are texts by name, of at most 200 kB in all.';
  elsif exists (
    select
    from jsonb_object_keys(person.extras) as header
    where regexp_replace(lower(header), '[^a-z]', '', 'g') ~ 'birth|^(dob|born|bday)$'
  ) then
    raise sqlstate 'PT400' using message = 'A birth date is never imported.';
  elsif (person.place >= 0) is not true
    or num_nonnulls(person.name, person.email, person.phone, person.regn_num, person.van_id) = 0
  then
    raise sqlstate 'PT400' using message = 'Each row needs its place, and a name, an e-mail address, a number or an id.';
  end if;

  person.refused := coalesce(person.refused, '{}');
  person.is_deceased := coalesce(person.is_deceased, false);
  person.likeness := private.hash_secret(jsonb_build_array(
    private.fold(person.name), private.address_key(person.email), private.address_key(person.phone),
    private.fold(person.address), private.fold(person.city), person.zip_code,
    private.id_key(person.regn_num), private.id_key(person.van_id)
  )::text);
  return person;
end;
$$;

-- `fate` is a RowFate of src/domain/people/import/outcome.ts. `doubt` is as in src/domain/people/evidence.ts.
create function private.judge_people_row(
  person private.imported_people, out fate text, out voters uuid[], out doubt text
)
language plpgsql
stable
set search_path = ''
as $$
begin
  voters := array(
    select id from private.voter_ids where (kind, key) = ('regn_num', private.id_key(person.regn_num))
    union
    select id from private.voter_ids where (kind, key) = ('van_id', private.id_key(person.van_id))
  );
  -- An id can be mistyped, or be the spouse's.
  if cardinality(voters) > 1 then
    doubt := 'another_fits';
  elsif person.name is not null then
    select
      case
        -- A file may give a surname alone.
        when private.plain(person.name) <> private.plain(last_name)
          then private.name_doubt(person.name, private.name_of_voter(voter))
      end
    into doubt
    from private.voters as voter
    where id = voters[1];
  end if;

  fate := case
    when private.was_erased_before(person, voters <> '{}' and doubt is null) then 'erased'
    when doubt is not null then 'doubted'
    when voters <> '{}' then 'linked'
    when num_nonnulls(person.regn_num, person.van_id) = 0 then 'to_match'
    when num_nonnulls(person.name, person.email, person.phone) = 0 then 'nobody'
    else 'unknown_id'
  end;
end;
$$;

-- Each row's fate, in order, for as many as there was time for. It stores nothing.
create function public.preview_people_import(rows jsonb)
returns text[]
language plpgsql
security definer
set search_path = ''
set plan_cache_mode = force_generic_plan
set enable_seqscan = off
set jit = off
as $$
declare
  given jsonb;
  fates text[] := '{}';
begin
  perform private.require_people_importer();
  for given in select jsonb_array_elements(private.checked_people_rows(rows)) loop
    fates := fates || (private.judge_people_row(private.read_people_row(given))).fate;
    exit when private.is_batch_due();
  end loop;
  return fates;
end;
$$;

-- Gives the import's `id`, whether it `is_finished` already, and how many rows it has `stored`.
-- `consent` is {source, wording, channels}.
create function public.start_people_import(
  file_name text, fingerprint text, row_count integer, tag text default null, consent jsonb default null
)
returns jsonb
language plpgsql
security definer
set search_path = ''
as $$
declare
  channels text[] := '{}';
  source private.people_imports;
begin
  perform private.require_people_importer();
  perform private.require_file_name(file_name);
  call private.check_text('The fingerprint', fingerprint, 64, true);
  if coalesce(row_count, 0) < 1 then
    raise sqlstate 'PT400' using message = 'There is nobody to import.';
  elsif tag is not null then
    tag := private.checked_tag(tag);
  end if;
  if consent is not null then
    call private.check_text('Where they agreed', consent ->> 'source', 200, true);
    call private.check_text('The wording that they agreed to', consent ->> 'wording', 1000, true);
    if (consent -> 'channels' -> 0 is not null and consent -> 'channels' <@ '["email", "text", "call"]') is not true then
      raise sqlstate 'PT400' using message = 'Choose what they agreed to: e-mail, texts or calls.';
    end if;
    channels := array(select jsonb_array_elements_text(consent -> 'channels'));
  end if;

  perform private.lock_links();
  select * into source
  from private.people_imports as earlier
  where earlier.fingerprint = start_people_import.fingerprint and taken_back_at is null;
  if not found then
    insert into private.people_imports (
      file_name, fingerprint, row_count, tag, consent_source, consent_wording, consent_channels, created_by
    )
    values (file_name, fingerprint, row_count, tag, consent ->> 'source', consent ->> 'wording', channels, auth.uid())
    returning * into source;
    perform private.log_list_change('people_import_started', jsonb_build_object(
      'import_id', source.id, 'file_name', file_name, 'rows', row_count, 'consent', consent
    ));
  end if;
  return jsonb_build_object(
    'id', source.id, 'is_finished', source.finished_at is not null,
    'stored', (select count(*) from private.imported_people where import_id = source.id)
  );
end;
$$;

-- The links' lock keeps an erasure, or a second run of the same file, from passing a batch by.
create function private.lock_people_import(named uuid)
returns private.people_imports
language plpgsql
set search_path = ''
as $$
declare
  source private.people_imports;
begin
  perform private.require_people_importer();
  perform private.lock_links();
  select * into source from private.people_imports where id = named;
  if not found then
    raise sqlstate 'PT404' using message = 'There is no such import.';
  end if;
  return source;
end;
$$;

create function private.link_to_twin(person private.imported_people)
returns void
language plpgsql
set search_path = ''
as $$
begin
  -- Two rows with only a name and a town may be namesakes, unless they are the same line of a file.
  perform private.link(person.id, id, 'same_row')
  from (
    select id
    from private.imported_people
    where likeness = person.likeness
      and id <> person.id
      and (num_nonnulls(email, phone, address, regn_num, van_id) > 0 or place = person.place)
    order by created_at, place
    limit 1
  ) as twin;
end;
$$;

create function private.link_by_id(person private.imported_people, voters uuid[], doubt text)
returns void
language plpgsql
set search_path = ''
as $$
begin
  if doubt is null then
    perform private.link(person.id, voter, 'voter_id') from unnest(voters) as voter;
  else
    insert into private.suggestions (record_id, other_id, score, evidence)
    select person.id, unnest(voters), 10, array['same_voter_id', doubt]
    on conflict do nothing;
  end if;
end;
$$;

-- The matcher goes over everyone after a voter import, which may have brought a row's id, or a new number for
-- someone who must not be called.
create function private.follow_voter_list(records uuid[])
returns void
language plpgsql
set search_path = ''
as $$
declare
  person private.imported_people;
  verdict record;
begin
  for person in select * from private.imported_people where id = any (records) and import_id is not null loop
    if exists (select from private.voters where id = private.person_of(person.id)) then
      perform private.extend_imported_nos(private.person_of(person.id)) where person.refused <> '{}';
    elsif num_nonnulls(person.regn_num, person.van_id) > 0 then
      select * into verdict from private.judge_people_row(person);
      perform private.link_by_id(person, verdict.voters, verdict.doubt);
    end if;
  end loop;
end;
$$;

-- Gives what `preview_people_import` does. A row that was stored before is passed over, so any batch can be
-- sent again. The one with the last row finishes the import.
create function public.import_people(import_id uuid, rows jsonb)
returns text[]
language plpgsql
security definer
set search_path = ''
set plan_cache_mode = force_generic_plan
set enable_seqscan = off
set jit = off
as $$
declare
  source private.people_imports := private.lock_people_import(import_id);
  given jsonb;
  person private.imported_people;
  verdict record;
  fates text[] := '{}';
begin
  if source.taken_back_at is not null then
    raise sqlstate 'PT409' using message = 'This import has been taken back.';
  end if;

  for given in select jsonb_array_elements(private.checked_people_rows(rows)) loop
    person := private.read_people_row(given);
    select * into verdict from private.judge_people_row(person);
    fates := fates || verdict.fate;

    if verdict.fate not in ('erased', 'nobody') then
      person.id := gen_random_uuid();
      person.import_id := source.id;
      person.created_at := now();
      insert into private.imported_people select person.* on conflict do nothing;
      if found then
        insert into private.tags (record_id, tag, is_from_file)
        select person.id, source.tag, true
        where source.tag is not null;
        if person.refused <> '{}' then
          perform private.record_imported_nos(
            person,
            array[person.email, person.phone] || array(select jsonb_array_elements_text(given -> 'other_addresses')),
            person.refused
          );
        end if;
        if given -> 'agrees' = 'true' and not person.is_deceased then
          perform private.record_imported_yeses(person, source);
        end if;
        perform private.link_to_twin(person);
        perform private.link_by_id(person, verdict.voters, verdict.doubt);
      end if;
    end if;
    exit when private.is_batch_due();
  end loop;

  update private.people_imports
  set finished_at = now()
  where id = source.id and finished_at is null and person.place = row_count - 1;
  if found then
    perform private.log_list_change('people_imported', jsonb_build_object(
      'import_id', source.id,
      'file_name', source.file_name,
      'rows', (select count(*) from private.imported_people as stored where stored.import_id = source.id)
    ));
  end if;
  return fates;
end;
$$;

grant execute on function public.preview_people_import, public.start_people_import, public.import_people
to authenticated, service_role;
