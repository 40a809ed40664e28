-- Starts an import of people, and stores its rows a batch at a time.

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

grant execute on function public.start_people_import, public.import_people to authenticated, service_role;
