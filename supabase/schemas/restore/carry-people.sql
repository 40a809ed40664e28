-- A restore merges links row by row, and may give a voter another id. This makes whole persons of them again.
create function private.settle_people()
returns void
language plpgsql
set search_path = ''
as $$
begin
  with turned as (delete from private.different_people where one_id >= other_id returning *)
  insert into private.different_people
  select other_id, one_id, decided_at from turned where one_id <> other_id
  on conflict do nothing;

  -- An import that was taken back since has lost its records, and its tag goes with them.
  delete from private.tags
  where is_from_file
    and not exists (select from private.voters where id = record_id)
    and not exists (select from private.imported_people where id = record_id and import_id is not null);

  delete from private.links where not exists (select from private.records where id = record_id);
  perform private.regroup(members)
  from (
    select array_agg(record_id) as members
    from private.links
    group by person_id
    having count(*) < 2 or not bool_or(record_id = person_id)
  ) as broken;
end;
$$;
