-- Staff write the script, and read each version with its answers.

create function private.is_text_within(value jsonb, longest integer)
returns boolean
language sql
immutable
return coalesce(
  jsonb_typeof(value) = 'string'
    and not private.is_blank(value #>> '{}')
    and char_length(value #>> '{}') <= longest,
  false
);

create function private.is_list_within(value jsonb, fewest integer, most integer)
returns boolean
language sql
immutable
return case jsonb_typeof(value)
  when 'array' then jsonb_array_length(value) between fewest and most
  else false
end;

-- Null when there is none. The same rules as checkScript in src/domain/doors/script-form.ts.
create function private.script_fault(content jsonb)
returns text
language plpgsql
immutable
set search_path = ''
as $$
declare
  question jsonb;
  choices jsonb;
begin
  if not private.is_text_within(content -> 'opening', 1000) then
    return 'The opening needs 1 to 1,000 characters.';
  elsif not private.is_list_within(content -> 'questions', 0, 8) then
    return 'A script holds at most 8 questions.';
  end if;

  for question in select jsonb_array_elements(content -> 'questions') loop
    choices := question -> 'choices';
    if not private.is_text_within(question -> 'text', 200) then
      return 'A question needs 1 to 200 characters.';
    elsif not private.is_list_within(choices, 2, 10) then
      return 'A question needs 2 to 10 choices.';
    elsif exists (select from jsonb_array_elements(choices) where not private.is_text_within(value, 60)) then
      return 'A choice needs 1 to 60 characters.';
    elsif exists (
      select from jsonb_array_elements_text(choices) group by lower(value) having count(*) > 1
    ) then
      return 'Two choices of one question are the same.';
    end if;
  end loop;
  return null;
end;
$$;

-- Gives the version that has these words. `seen` is the one that the writer began from, or 0.
create function public.save_script(content jsonb, seen integer)
returns integer
language plpgsql
security definer
set search_path = ''
as $$
declare
  fault text;
  asked jsonb;
  latest integer;
  same integer;
begin
  perform private.require_permission('scripts.edit');
  fault := private.script_fault(content);
  if fault is not null then
    raise sqlstate 'PT400' using message = fault;
  end if;
  asked := to_jsonb(array(
    select jsonb_build_object('text', value -> 'text', 'choices', value -> 'choices')
    from jsonb_array_elements(content -> 'questions')
  ));

  perform pg_advisory_xact_lock(hashtextextended('script', 0));
  latest := (select coalesce(max(version), 0) from private.scripts);

  -- Nothing has changed, or this is a repeat of a save that a colleague's has since followed.
  select max(version) into same
  from private.scripts
  where (opening, questions) = (content ->> 'opening', asked)
    and (version = latest or version - 1 = seen and written_by = auth.uid());
  if same is not null then
    return same;
  elsif seen is distinct from latest then
    raise sqlstate 'PT409' using message = 'Another version has been saved since you began.';
  end if;

  insert into private.scripts (id, version, opening, questions)
  values (
    private.lasting_id(format('script %s %s', latest + 1, asked), private.campaign_secret()),
    latest + 1, content ->> 'opening', asked
  );
  return latest + 1;
end;
$$;

-- Newest first. Version in src/features/staff/door-script/calls.ts.
create function public.list_scripts(skip integer default 0, take integer default 25)
returns jsonb
language plpgsql
stable
security definer
set search_path = ''
as $$
begin
  perform private.require_permission('scripts.edit');
  perform private.check_page(skip, take);
  return to_jsonb(array(
    select jsonb_build_object(
      'id', script.id,
      'version', version,
      'opening', opening,
      'questions', questions,
      'writer', private.name_of(writer),
      'writer_id', written_by,
      'created_at', private.iso_time(script.created_at)
    )
    from private.scripts as script
    left join public.profiles as writer on writer.user_id = written_by
    order by version desc
    offset skip
    limit take
  ));
end;
$$;

-- Questions and choices count from 0. A person's latest answer to each question counts.
create function public.tally_script(script uuid)
returns table (question integer, choice integer, answers integer)
language plpgsql
stable
security definer
set search_path = ''
set jit = off
set work_mem = '32MB'
as $$
begin
  perform private.require_permission('figures.read');
  return query
  select latest.question, latest.choice, count(*)::integer
  from (
    select distinct on (person, given.question) given.question, given.choice
    from private.standing_answers as given
    where script_id = script
    order by person, given.question, visited_at desc, visit_id
  ) as latest
  group by 1, 2
  order by 1, 2;
end;
$$;

grant execute on function public.save_script, public.list_scripts, public.tally_script to authenticated;
