-- What an imported row says about being reached. Its yes hangs on its record. Its no speaks for the address,
-- and so outlives the record, unless staff withdraw the import's opt-outs.

-- The persons whom a file says not to visit, or not to send mail, or that they have died.
create view private.unreachable_people with (security_invoker) as
select
  coalesce(person_id, id) as id, is_deceased,
  is_deceased or 'mail' = any (refused) as refuses_mail,
  is_deceased or 'door' = any (refused) as refuses_visits
from private.imported_people
left join private.links on record_id = id
where is_deceased or refused && '{mail, door}';

-- The same for one voter, who is always their person's anchor.
create function private.refuses_visits(voter uuid)
returns boolean
language plpgsql
stable
set search_path = ''
as $$
begin
  return exists (
    select
    from private.links
    join private.imported_people on id = record_id
    where person_id = voter and (is_deceased or 'door' = any (refused))
  );
end;
$$;

create function private.refuses_everything(refused text[])
returns boolean
language sql
immutable
return refused @> '{email, text, call, mail, door}';

create function private.record_imported_nos(person private.imported_people, addresses text[], channels text[])
returns void
language plpgsql
set search_path = ''
as $$
begin
  insert into private.consent_ledger (typed_as, channel, answer, said_by, wording, given_where, recorded_by, import_id)
  select distinct on (private.address_key(given), way)
    given, way, 'no', 'staff',
    case when person.is_deceased then 'The file says that they have died.' else 'The file says not to.' end,
    left('Import of ' || file_name, 200), created_by, source.id
  from private.people_imports as source, unnest(addresses) as given, unnest(channels) as way
  where source.id = person.import_id
    and taken_back_at is null
    and (way = 'email' and private.is_email(given) or way in ('text', 'call') and private.is_phone(given))
    and not exists (
      select
      from private.consent_ledger
      where (address, channel, answer, import_id) = (private.address_key(given), way, 'no', source.id)
      -- A look-up for each. As a join it reads all that the import has written, for every row.
      offset 0
    );
end;
$$;

-- Like any yes from an import, it lifts no opt-out: see private.opt_outs.
create function private.record_imported_yeses(person private.imported_people, source private.people_imports)
returns void
language plpgsql
set search_path = ''
as $$
begin
  insert into private.consent_ledger (
    typed_as, channel, answer, said_by, wording, given_where, recorded_by, record_id, import_id
  )
  select
    given, way, 'yes', 'import', source.consent_wording, source.consent_source, source.created_by, person.id, source.id
  from (values ('email', person.email), ('text', person.phone), ('call', person.phone)) as box (way, given)
  where given is not null and way = any (source.consent_channels) and way <> all (person.refused);
end;
$$;

-- A row's no also speaks for the other addresses of the person whom it turns out to be. One to e-mail or texts
-- alone may be meant for the row's own address, so it goes further only if the row gives none. An address that
-- they gave after the row is a later word, and is spared.
create function private.extend_imported_nos(anchor uuid)
returns void
language plpgsql
set search_path = ''
as $$
declare
  person private.imported_people;
  members uuid[];
begin
  for person in
    select distinct on (import_id, likeness, refused, is_deceased) imported.*
    from private.links
    join private.imported_people as imported on id = record_id
    where person_id = anchor and refused <> '{}'
  loop
    members := private.linked_records(anchor);
    perform private.record_imported_nos(
      person,
      array(
        select unnest(array[email, phone])
        from private.records
        where id = any (members) and (kind = 'voter' or created_at <= person.created_at)
        union
        select jsonb_array_elements(phones) ->> 'number' from private.voters where id = any (members)
      ),
      array(
        select way
        from unnest(person.refused) as way
        where person.is_deceased or private.refuses_everything(person.refused) or way = 'call'
          or case way when 'email' then person.email else person.phone end is null
      )
    );
  end loop;
end;
$$;

create function private.follow_refusing_person()
returns trigger
language plpgsql
security definer
set search_path = ''
as $$
begin
  perform private.extend_imported_nos(new.person_id);
  return null;
end;
$$;

create trigger follow_refusing_person
after insert or update of person_id on private.links
for each row
when (new.record_id <> new.person_id)
execute function private.follow_refusing_person();

-- Phones learn that a voter is off the walk lists, or back on them.
create function private.follow_unreachable_voter()
returns trigger
language plpgsql
security definer
set search_path = ''
as $$
begin
  if exists (
    select
    from private.imported_people
    where id = coalesce(new.record_id, old.record_id) and (is_deceased or 'door' = any (refused))
  ) then
    perform private.resend_doors(array(select door_id from private.voters where id in (old.person_id, new.person_id)));
  end if;
  return null;
end;
$$;

create trigger follow_unreachable_voter
after insert or update of person_id or delete on private.links
for each row execute function private.follow_unreachable_voter();

-- An import's opt-outs that have not been withdrawn.
create view private.imported_nos with (security_invoker) as
select import_id, typed_as, address, channel
from private.consent_ledger as refusal
where import_id is not null
  and answer = 'no'
  and not exists (
    select
    from private.consent_ledger as void
    where (void.address, void.channel, void.answer, void.import_id)
      = (refusal.address, refusal.channel, 'void', refusal.import_id)
  );
