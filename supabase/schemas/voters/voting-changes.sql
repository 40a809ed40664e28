-- What follows when a talk records a plan or a language, or is undone.

-- Each language has a live list, made when it is first needed. As LANGUAGES in src/domain/people/languages.ts.
create function private.keep_language_list(code text)
returns void
language plpgsql
set search_path = ''
as $$
declare
  title constant text := 'Speaks ' || ('{
    "es": "Spanish", "ase": "American Sign Language", "ar": "Arabic", "bs": "Bosnian", "my": "Burmese",
    "zh": "Chinese", "fr": "French", "kar": "Karen", "lo": "Lao", "so": "Somali", "sw": "Swahili",
    "vi": "Vietnamese", "other": "another language"
  }'::jsonb ->> code);
begin
  insert into private.lists (id, name, filter, created_by)
  select private.id_of_key('language ' || code), title, jsonb_build_object('language', array[code]), null
  where title is not null
    and not exists (select from private.lists where lower(name) = lower(title) and counties is null)
  on conflict do nothing;
end;
$$;

create function private.list_language()
returns trigger
language plpgsql
security definer
set search_path = ''
as $$
begin
  perform private.keep_language_list(new.language);
  return null;
end;
$$;

create trigger list_language
after insert on private.visits
for each row
when (new.language is not null)
execute function private.list_language();

create trigger list_language
after insert on private.calls
for each row
when (new.language is not null)
execute function private.list_language();

create function private.tells_of_voting(language text, method text, day date, time_of_day text, needs_ride boolean)
returns boolean
language sql
immutable
return num_nonnulls(language, method, day, time_of_day, nullif(needs_ride, false)) > 0;

-- The next volunteer reads these on the person, who travels with their door and their line.
create function private.resend_voting(record_ids uuid[])
returns void
language plpgsql
set search_path = ''
as $$
declare
  people constant uuid[] := array(select private.person_of(unnest(record_ids)));
begin
  perform private.resend_doors(array(select door_id from private.voters where id = any (people)));
  perform private.resend_lines(people);
end;
$$;

create function private.resend_visited_voting()
returns trigger
language plpgsql
security definer
set search_path = ''
as $$
declare
  visit constant private.visits := case when tg_op = 'DELETE' then old else new end;
begin
  -- A talk that was opened again may have taken back what an earlier one said.
  if private.tells_of_voting(visit.language, visit.vote_method, visit.vote_on, visit.vote_time, visit.needs_ride)
    or exists (
      select
      from private.visits
      where id = any (visit.amends) and private.tells_of_voting(language, vote_method, vote_on, vote_time, needs_ride)
    )
  then
    perform private.resend_voting(array(select id from private.people_of(visit)));
  end if;
  return null;
end;
$$;

create trigger resend_voting
after insert on private.visits
for each row
when (num_nonnulls(new.language, new.vote_method, new.vote_on, new.vote_time, new.needs_ride, new.amends) > 0)
execute function private.resend_visited_voting();

create trigger resend_undone_voting
after delete on private.visits
for each row
when (num_nonnulls(old.language, old.vote_method, old.vote_on, old.vote_time, old.needs_ride, old.amends) > 0)
execute function private.resend_visited_voting();

create function private.resend_called_voting()
returns trigger
language plpgsql
security definer
set search_path = ''
as $$
declare
  called constant private.called_people := case when tg_op = 'DELETE' then old else new end;
begin
  -- A call that was undone has gone by now, and with it the way to tell.
  if not exists (
    select
    from private.calls
    where id = called.call_id and not private.tells_of_voting(language, vote_method, vote_on, vote_time, needs_ride)
  ) then
    perform private.resend_voting(array[called.record_id]);
  end if;
  return null;
end;
$$;

create trigger resend_voting
after insert or delete on private.called_people
for each row execute function private.resend_called_voting();
