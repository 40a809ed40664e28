-- What volunteers say and ask. Each round and each phone bank names a script, or else takes the default.

create table private.named_scripts (
  id uuid primary key,
  name text not null,
  made_default_at timestamptz,
  -- It is no longer offered. Whatever names it already goes on using it.
  retired_at timestamptz,
  -- The first is the default, so several that are written in one transaction must not tie.
  created_at timestamptz not null default clock_timestamp()
);

alter table private.named_scripts enable row level security;

-- The last to have been chosen, or else the first to have been written.
create function private.default_script()
returns uuid
language sql
stable
return (select id from private.named_scripts order by made_default_at desc nulls last, created_at, id limit 1);

-- For a version that names no script, as 0.1.0 saves one. Its id is the same in every backup.
create function private.ensure_default_script()
returns uuid
language plpgsql
set search_path = ''
as $$
begin
  insert into private.named_scripts (id, name)
  select md5('default script')::uuid, 'Door script'
  where private.default_script() is null
  on conflict do nothing;
  return private.default_script();
end;
$$;

create function private.is_object_of_texts(value jsonb)
returns boolean
language sql
immutable
return jsonb_typeof(value) = 'object' and not value @? 'strict $.* ? (@.type() != "string")';

-- A version is never changed, so an answer keeps the wording that was asked. Each script's latest is in use.
-- Script in src/domain/doors/script.ts describes the parts.
create table private.scripts (
  id uuid primary key default gen_random_uuid(),
  version integer not null,
  opening text not null,
  questions jsonb not null,
  written_by uuid default auth.uid() references public.profiles on delete set null,
  created_at timestamptz not null default now(),
  sync_stamp xid8 not null default pg_current_xact_id(),
  named_id uuid not null default private.ensure_default_script() references private.named_scripts,
  words jsonb not null default '{}',
  spanish jsonb not null default '{}',

  unique (named_id, version),
  -- Every item passes the filter.
  check (questions = jsonb_path_query_array(
    questions,
    'strict $[*] ? (
      @.text.type() == "string" && @.choices.type() == "array" && !exists(@.choices[*] ? (@.type() != "string"))
    )',
    silent => true
  )),
  -- Whoever writes a row, a phone must be able to read it. Staff meet the stricter rules of rules.sql.
  constraint script_words_are_valid check (private.is_object_of_texts(words)),
  constraint script_spanish_is_valid check (private.is_object_of_texts(spanish)),
  constraint script_conditions_are_valid check (not questions @? '$[*] ? (
    exists(@.only_if) && !(
      @.only_if.type() == "object" && exists(@.only_if.question ? (@.type() == "number"))
      && exists(@.only_if.choices) && @.only_if.choices.type() == "array"
      && !exists(@.only_if.choices ? (@.type() != "number"))
    )
    || exists(@.ballots) && (@.ballots.type() != "array" || exists(@.ballots ? (@.type() != "string")))
    || exists(@.spanish) && !(
      @.spanish.type() == "object" && @.spanish.text.type() == "string" && @.spanish.choices.type() == "array"
      && !exists(@.spanish.choices ? (@.type() != "string"))
    )
  )')
);

alter table private.scripts enable row level security;

-- The version that a round or a phone bank reads today, given the script that it names or null.
create function private.version_in_use(named uuid)
returns setof private.scripts
language sql
stable
rows 1
begin atomic
  select *
  from private.scripts
  where named_id = coalesce(named, private.default_script())
  order by version desc
  limit 1;
end;

create function private.script_as_json(script private.scripts)
returns jsonb
language sql
stable
return jsonb_build_object(
  'id', script.id,
  'name', (select name from private.named_scripts where id = script.named_id),
  'version', script.version,
  'opening', script.opening,
  'questions', script.questions,
  'words', script.words,
  'spanish', script.spanish
);

-- What makes two questions the same one, whatever their Spanish and whoever is asked.
create function private.bare_question(question jsonb)
returns jsonb
language sql
immutable
parallel safe
return question - array['only_if', 'ballots', 'spanish'];

create function private.bare_questions(questions jsonb)
returns jsonb
language sql
immutable
return to_jsonb(array(
  select private.bare_question(value) from jsonb_array_elements(jsonb_path_query_array(questions, 'lax $[*] ? (exists(@.text))'))
));
