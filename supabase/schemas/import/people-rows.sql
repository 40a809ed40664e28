-- Reads and judges the rows of src/domain/people/import/rows.ts, for an import and for its preview.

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

grant execute on function public.preview_people_import to authenticated, service_role;
