-- What changes a row of private.census and leaves no mark for the report or the other counts. An `entry` is any record.

-- With all who are linked to them. A voter who has left a door was marked as a person.
create function private.people_marked(marks private.work_marks[])
returns uuid[]
language plpgsql
stable
set search_path = ''
set enable_seqscan = off
set jit = off
as $$
declare
  doors constant uuid[] := array(select subject from unnest(marks) where kind in ('household', 'home'));
  records constant uuid[] := array(select subject from unnest(marks) where kind in ('entry', 'person', 'contact'))
    || array(select id from private.voters where door_id = any (doors));
begin
  return array(select record_id from private.with_linked(records));
end;
$$;

-- Those whose stored rows may be behind. Null while too many marks wait to tell, as during an import.
create function private.people_behind()
returns uuid[]
language plpgsql
stable
set search_path = ''
as $$
declare
  most constant integer := 5000;
  marks constant private.work_marks[] := array(
    select mark from private.work_marks as mark where kind in ('entry', 'person', 'contact', 'household', 'home') limit most + 1
  );
begin
  if cardinality(marks) > most or exists (select from private.work_marks where subject is null) then
    return null;
  end if;
  return case when cardinality(marks) = 0 then '{}' else private.people_marked(marks) end;
end;
$$;

create trigger mark_entry
after update of party, birth_year, sex, ballot, phone, first_name, last_name on private.voters
for each row
when (
  old.party is distinct from new.party
  or old.birth_year is distinct from new.birth_year
  or old.sex is distinct from new.sex
  or old.ballot is distinct from new.ballot
  or old.phone is distinct from new.phone
  or old.first_name <> new.first_name
  or old.last_name <> new.last_name
)
execute function private.mark_own_work('entry');

create trigger mark_entry
after update of contact_name, contact_phone_number on public.supporter_contacts
for each row
when (old.contact_name is distinct from new.contact_name or old.contact_phone_number is distinct from new.contact_phone_number)
execute function private.mark_own_work('entry');

create function private.mark_people_called()
returns trigger
language plpgsql
security definer
set search_path = ''
as $$
begin
  insert into private.work_marks select 'entry', record_id from private.called_people where call_id = new.id;
  return null;
end;
$$;

-- A call that comes or goes marks its people by their own rows.
create trigger mark_entry
after update of result, record_id, called_at, lifted_at on private.calls
for each row execute function private.mark_people_called();

-- An account, a form or a guest is marked when it comes, and when its name or number changes.
do $$
declare
  source record;
begin
  for source in
    select name, id_column, coalesce(' or update of ' || string_agg(attname, ', ' order by attname), '') as updates
    from (table private.record_tables union all values ('public.activists', 'user_id')) as tables
    left join pg_attribute on attrelid = name::regclass and attname in ('name', 'first_name', 'last_name', 'phone')
    where name not in ('private.voters', 'public.supporter_contacts')
    group by name, id_column
  loop
    execute format(
      'create trigger mark_entry after insert %s on %s for each row execute function %s',
      source.updates, source.name,
      case source.id_column when 'id' then $f$private.mark_own_work('entry')$f$ else $f$private.mark_work('entry', 'user_id')$f$ end
    );
  end loop;
end;
$$;
