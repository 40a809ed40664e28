-- Whoever was marked as having voted has a returned ballot, below.
create temporary table earlier_voted as select id from private.voters where has_voted;

-- Drafted from supabase/schemas by `npm run migration`. Add steps above or below.

set check_function_bodies = off;

drop view "private"."permissions";

drop view "private"."record_timeline";

drop view "private"."walkable_people";

drop function "private"."people_of"(private.visits);

-- This deletes data. For a rename, see CONTRIBUTING.md.
alter table "private"."voters"
  drop column "has_voted";

create table "private"."elections" (
  "kind" text not null,
  "day" date not null,
  constraint "elections_kind_check"
    check
    ((kind = ANY (ARRAY['general'::text, 'primary'::text, 'city_school'::text, 'special'::text]))),
  constraint "elections_pkey" primary key (kind, day)
);

alter table "private"."elections"
  enable row level security;

create table "private"."frozen_members" (
  "list_id" uuid not null,
  "record_id" uuid not null,
  constraint "frozen_members_pkey" primary key (list_id, record_id)
);

alter table "private"."frozen_members"
  enable row level security;

create table "private"."lists" (
  "id" uuid not null,
  "name" text not null,
  "filter" jsonb not null,
  "frozen_at" timestamp with time zone,
  "created_at" timestamp with time zone not null default now(),
  "changed_at" timestamp with time zone not null default now(),
  constraint "lists_pkey" primary key (id),
  "created_by" uuid default auth.uid()
);

alter table "private"."lists"
  enable row level security;

alter table "private"."voters"
  add column "ballot" text;

alter table "private"."voters"
  add column "left_at" timestamp with time zone;

alter table "private"."voters"
  add column "sex" text;

alter table "private"."voters"
  add column "registered_on" date;

alter table "private"."voters"
  add column "status" text;

alter table "private"."voters"
  add column "congressional" text;

alter table "private"."voters"
  add column "state_senate" text;

alter table "private"."voters"
  add column "state_house" text;

alter table "private"."voters"
  add column "mailing_address" jsonb;

alter table "private"."voters"
  add column "phones" jsonb;

alter table "private"."voters"
  add column "votes" jsonb;

alter table "private"."voters"
  add column "extras" jsonb;

create or replace function private.as_number (
  value text
)
  returns numeric
  language sql
  immutable
  parallel safe
RETURN CASE when (value ~ '^-?([0-9]{1,30}([.][0-9]{0,30})?|[.][0-9]{1,30})$'::text) THEN
  (value)::numeric ELSE null::numeric end;

create or replace function private.campaign_day (
  moment timestamp with time zone
)
  returns date
  language sql
  stable
RETURN ((moment AT TIME ZONE (select mail_state.time_zone from private.mail_state)))::date;

create or replace function private.check_node (
  INOUT node jsonb,
  INOUT parts_left integer,
  within_lists uuid[]
)
  returns record
  language plpgsql
  stable
  set search_path to ''
  AS $function$
declare
  key text;
  value jsonb;
  child jsonb;
  children jsonb := '[]';
  wanted jsonb;
  list private.lists;
begin
  parts_left := parts_left - 1;
  if parts_left < 0 then
    raise sqlstate 'PT413' using message = 'A filter has at most 100 parts, with those of the lists that it names.';
  elsif jsonb_typeof(node) is distinct from 'object' then
    raise sqlstate 'PT400' using message = 'Each part of a filter is an object with one key.';
  elsif (select count(*) from jsonb_object_keys(node)) <> 1 then
    raise sqlstate 'PT400' using message = 'Each part of a filter is an object with one key. Join several with “all”.';
  end if;
  select * into key, value from jsonb_each(node);

  if key = 'not' then
    select * into child, parts_left from private.check_node(value, parts_left, within_lists);
    node := jsonb_build_object(key, child);
    return;
  elsif key in ('all', 'any') then
    if jsonb_typeof(value) <> 'array' then
      raise sqlstate 'PT400' using message = format('“%s” takes a list of filters.', key);
    end if;
    for child in select jsonb_array_elements(value) loop
      select * into child, parts_left from private.check_node(child, parts_left, within_lists);
      children := children || jsonb_build_array(child);
    end loop;
    node := jsonb_build_object(key, children);
    return;
  end if;

  wanted := (select shape from private.leaves() where name = key);
  if wanted is null then
    raise sqlstate 'PT400' using message = format('A list cannot be filtered by “%s”.', left(key, 60));
  elsif not private.has_shape(value, wanted) then
    raise sqlstate 'PT400' using message = format('“%s” takes a value of the shape %s.', key, wanted);
  elsif key = 'in_list' then
    select * into list from private.lists where id = (value #>> '{}')::uuid;
    if not found then
      raise sqlstate 'PT404' using message = 'This filter names a list that has been deleted.';
    elsif list.id = any (within_lists) then
      raise sqlstate 'PT400' using message = format('“%s” would be a part of itself.', list.name);
    elsif list.frozen_at is null then
      select * into node, parts_left from private.check_node(list.filter, parts_left, within_lists || list.id);
    end if;
  end if;
end;
$function$;

create or replace function private.checked_filter (
  filter jsonb,
  for_list uuid default null::uuid
)
  returns jsonb
  language plpgsql
  stable
  set search_path to ''
  AS $function$
begin
  if octet_length(filter::text) > 100000 then
    raise sqlstate 'PT413' using message = 'A filter has at most 100,000 characters.';
  end if;
  return (private.check_node(filter, 100, array_remove(array[for_list], null))).node;
end;
$function$;

create or replace function private.condition_of (
  checked jsonb,
  path text[] default '{}'::text[]
)
  returns text
  language plpgsql
  stable
  set search_path to ''
  AS $function$
declare
  key text := jsonb_object_keys(checked #> path);
begin
  if key = 'not' then
    -- What is not known of someone is not true of them.
    return format('(%s is not true)', private.condition_of(checked, path || key));
  elsif key in ('all', 'any') then
    return (
      select coalesce(
        '(' || string_agg(
          private.condition_of(checked, path || array[key, place::text]),
          case key when 'all' then ' and ' else ' or ' end
          order by place
        ) || ')',
        (key = 'all')::text
      )
      from generate_series(0, jsonb_array_length(checked #> (path || key)) - 1) as place
    );
  end if;
  return (
    select '(' || replace(condition, 'VALUE', format('($1 #> %L::text[])', path || key)) || ')'
    from private.leaves()
    where name = key
  );
end;
$function$;

create or replace function private.describe_door (
  entry private.turf_doors
)
  returns table (
    house_number text,
    street text,
    unit text,
    city text,
    zip_code text,
    longitude double precision,
    latitude double precision,
    is_do_not_walk boolean,
    people jsonb
  )
  language sql
  stable
  security definer
  rows 1
  set search_path to ''
  AS $function$
  select
    house_number, street, unit, city, zip_code, longitude, latitude, is_closed,
    (
      select coalesce(jsonb_agg(
        jsonb_build_object(
          'id', id,
          'name', private.name_of_voter(voter),
          'party', party,
          'is_target', id = any (entry.voter_ids)
        )
        order by last_name, first_name, id
      ), '[]')
      from private.voters as voter
      where door_id = door.id
        and private.is_to_reach(voter)
        and not (is_closed or entry.is_added)
    )
  from private.doors as door,
    lateral (select exists (select from private.closed_doors where door_id = door.id)) as closed (is_closed)
  where id = entry.door_id;
$function$;

create or replace function private.has_shape (
  value jsonb,
  shape jsonb
)
  returns boolean
  language plpgsql
  immutable
  set search_path to ''
  AS $function$
declare
  kind text := shape #>> '{}';
  written text := value #>> '{}';
begin
  if jsonb_typeof(shape) in ('array', 'object') and jsonb_typeof(value) is distinct from jsonb_typeof(shape) then
    return false;
  elsif jsonb_typeof(shape) = 'array' then
    return not exists (select from jsonb_array_elements(value) as item where not private.has_shape(item, shape -> 0));
  elsif jsonb_typeof(shape) = 'object' then
    return value - array(select rtrim(jsonb_object_keys(shape), '?')) = '{}' and not exists (
      select
      from jsonb_each(shape) as part (key, wanted), rtrim(key, '?') as name
      where (value ? name or key = name) and not private.has_shape(value -> name, wanted)
    );
  elsif kind = 'outline' then
    return private.has_shape(value, '[["number"]]') and value -> 2 is not null
      and not jsonb_path_exists(value, 'strict $[*] ? (@.size() != 2)', silent => true);
  elsif jsonb_typeof(value) is distinct from (case when kind in ('number', 'whole') then 'number' else 'string' end) then
    return false;
  end if;

  return case kind
    when 'text' then true
    when 'number' then written ~ '^-?[0-9]{1,15}([.][0-9]{1,30})?$'
    when 'whole' then written ~ '^[0-9]{1,4}$'
    when 'id' then written ~ '^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$'
    when 'day' then written ~ '^[12][0-9]{3}-(0[1-9]|1[0-2])-[0-3][0-9]$'
      and to_char(to_date(left(written, 7), 'YYYY-MM') + right(written, 2)::integer - 1, 'YYYY-MM-DD') = written
    else written = any (string_to_array(kind, '|'))
  end;
end;
$function$;

create or replace function private.is_between (
  value anyelement,
  low anyelement,
  high anyelement
)
  returns boolean
  language sql
  immutable
  parallel safe
  AS $function$
  select value is not null and (low is null or value >= low) and (high is null or value <= high);
$function$;

create or replace function private.is_to_reach (
  voter private.voters
)
  returns boolean
  language sql
  immutable
RETURN (((voter).left_at is null) AND ((voter).ballot is DISTINCT from 'returned'::text));

create or replace function private.last_result (
  door uuid,
  voter uuid
)
  returns table (
    result text
  )
  language sql
  stable
  rows 1
BEGIN ATOMIC
 select visits.result
    from private.visits
   where
     ((visits.door_id = last_result.door) AND ((visits.voter_id = last_result.voter) or
     ((visits.voter_id is null) AND ((last_result.voter is null) or (not
     private.is_with_someone_else(visits.voter_id, visits.result, visits.is_unlisted))))))
   ORDER by visits.visited_at desc, visits.id
  limit 1;
end;

create or replace function private.leaves()
  returns table (
    name text,
    shape jsonb,
    condition text
  )
  language sql
  immutable
  set search_path to ''
  AS $function$
values
  -- Place
  ('county', '["text"]'::jsonb, $$
    person.precinct_id = any (array(
      select id from public.precincts where lower(county) = any (private.lower_texts(VALUE))
    ))
    or person.precinct_id is null and person.label_id = any (array(
      select id from private.precinct_labels where lower(county) = any (private.lower_texts(VALUE))
    ))$$),
  ('precinct', '["id"]', $$
    person.precinct_id = any (array(select private.current_precinct(unnest(private.texts(VALUE)::uuid[]))))$$),
  ('town', '["text"]', 'lower(person.city) = any (private.lower_texts(VALUE))'),
  ('zip', '["text"]', 'left(person.zip_code, 5) = any (private.texts(VALUE))'),
  ('congressional', '["text"]', 'person.congressional = any (private.texts(VALUE))'),
  ('state_senate', '["text"]', 'person.state_senate = any (private.texts(VALUE))'),
  ('state_house', '["text"]', 'person.state_house = any (private.texts(VALUE))'),
  ('area', '"outline"', 'private.outline(VALUE) @> person.spot'),

  -- The voter list
  ('party', '["Democrat|Republican|Libertarian|Green|No Party|Other|none"]',
    $$coalesce(person.party, 'none') = any (private.texts(VALUE))$$),
  ('born', '{"from?": "whole", "to?": "whole"}', $$
    private.is_between(person.birth_year::integer, (VALUE -> 'from')::integer, (VALUE -> 'to')::integer)$$),
  ('age', '{"from?": "whole", "to?": "whole"}', $$
    private.is_between(
      (select extract(year from private.campaign_day(now()))::integer) - person.birth_year,
      (VALUE -> 'from')::integer, (VALUE -> 'to')::integer
    )$$),
  ('sex', '["F|M|X|none"]', $$coalesce(person.sex, 'none') = any (private.texts(VALUE))$$),
  ('status', '["active|inactive|pending|none"]', $$coalesce(person.status, 'none') = any (private.texts(VALUE))$$),
  ('registered', '{"from?": "day", "to?": "day"}', $$
    private.is_between(person.registered_on, (VALUE ->> 'from')::date, (VALUE ->> 'to')::date)$$),
  ('has', '["phone|mobile|email|mailing_address"]', $$
    VALUE ? 'phone' and person.phone is not null
    or VALUE ? 'mobile' and person.phones @> '[{"kind": "mobile"}]'
    or VALUE ? 'mailing_address' and person.mailing_address is not null
    or VALUE ? 'email' and $$ || private.on_any_record(
      $$select id as record_id from private.records where kind <> 'voter' and email is not null and not is_archived$$
    )),
  ('column_is', '{"name": "text", "values": ["text"]}', $$
    lower(person.extras ->> (VALUE ->> 'name')) = any (private.lower_texts(VALUE -> 'values'))$$),
  ('column_between', '{"name": "text", "from?": "number", "to?": "number"}', $$
    private.is_between(
      private.as_number(person.extras ->> (VALUE ->> 'name')), (VALUE -> 'from')::numeric, (VALUE -> 'to')::numeric
    )$$),

  -- Voting
  ('voted_in', '"day"', $$person.votes ? (VALUE #>> '{}')$$),
  ('voted_by', '{"election": "day", "methods": ["P|A|E|V|U"]}', $$
    left(person.votes ->> (VALUE ->> 'election'), 1) = any (private.texts(VALUE -> 'methods'))$$),
  ('primary_party', '{"election": "day", "parties": ["D|R|L|G|N|O"]}', $$
    substr(person.votes ->> (VALUE ->> 'election'), 2) = any (private.texts(VALUE -> 'parties'))$$),
  ('voted_often', '{"kind": "general|primary|city_school|special", "at_least": "whole", "of_last": "whole"}', $$
    (VALUE -> 'at_least')::integer <= (
      select count(*)
      from unnest(array(
        select to_char(day, 'YYYY-MM-DD')
        from private.elections
        where kind = VALUE ->> 'kind'
        order by day desc
        limit (VALUE -> 'of_last')::integer
      )) as day
      where person.votes ? day
    )$$),
  ('ballot', '["requested|sent|returned|rejected|void|none"]',
    $$coalesce(person.ballot, 'none') = any (private.texts(VALUE))$$),

  -- What the campaign has learned
  ('support', '["1|2|3|4|5|none"]', $$
    coalesce((select support::text from private.support_of(person.id)), 'none') = any (private.texts(VALUE))$$),
  ('answer', '{"question": "text", "choices": ["text"]}', $$
    person.id in (
      select voter_id
      from private.last_answers
      where question = VALUE ->> 'question' and choice = any (private.texts(VALUE -> 'choices'))
    )$$),
  ('last_result',
    '["not_home|canvassed|refused|moved|deceased|inaccessible|come_back|language_barrier|do_not_walk|none"]', $$
    coalesce((select result from private.last_result(person.door_id, person.voter_id)), 'none')
      = any (private.texts(VALUE))$$),
  ('contacted', '{"how?": ["door|call|text|email"], "from?": "day", "to?": "day", "within_days?": "whole"}', $$
    exists (
      select
      from private.last_touch(person.id), private.campaign_day(touched_at) as day
      where coalesce(VALUE -> 'how' ? how, true)
        and private.is_between(day, (VALUE ->> 'from')::date, (VALUE ->> 'to')::date)
        and coalesce(day >= (select private.campaign_day(now())) - (VALUE -> 'within_days')::integer, true)
    )$$),
  ('tag', '["text"]',
    private.on_any_record('select record_id from private.tags where tag = any (private.lower_texts(VALUE))')),
  -- With no `members`, by anyone.
  ('known_by', '{"members?": ["id"]}', private.on_any_record($$
    select id as record_id
    from public.supporter_contacts
    where is_personal and archived_at is null and supporter_id is not null
      and coalesce(supporter_id = any (nullif(private.texts(VALUE -> 'members'), '{}')::uuid[]), not VALUE ? 'members')
    $$)),
  ('source', '["voter|account|contact|lead|petition|volunteer|card|message|press|subscription"]', $$
    person.kind = any (private.texts(VALUE)) or person.id in (
      select person_id
      from private.links
      join private.records on id = record_id
      where kind = any (private.texts(VALUE)) and kind <> 'voter' and not is_archived
    )$$),
  ('event', '["id"]', private.on_any_record($$
    select id as record_id
    from public.supporter_contacts
    where event_id = any (private.texts(VALUE)::uuid[]) and archived_at is null$$)),
  -- At any of their addresses or numbers.
  ('consent', '{"channel": "email|text|call", "standing": "agreed|opted_out"}', $$
    person.id in (
      select person_id
      from private.people_addresses
      join private.standings using (address)
      where channel = VALUE ->> 'channel' and standing = VALUE ->> 'standing'
    )$$),
  -- Only a frozen list comes this far: a live one has been replaced by its filter.
  ('in_list', '"id"', private.on_any_record(
    $$select record_id from private.frozen_members where list_id = (VALUE #>> '{}')::uuid$$
  ));
$function$;

create or replace function private.list_members (
  filter jsonb
)
  returns table (
    id uuid,
    voter_id uuid,
    door_id uuid,
    precinct_id uuid
  )
  language plpgsql
  stable
  set search_path to ''
  set jit to 'off'
  set work_mem to '64MB'
  AS $function$
declare
  checked jsonb := private.checked_filter(filter);
begin
  return query execute format(
    'select id, voter_id, door_id, precinct_id from (%s) as member', private.list_query(checked)
  ) using checked;
end;
$function$;

create or replace function private.list_query (
  checked jsonb
)
  returns text
  language sql
  stable
RETURN
  ('select * from private.listable_people as person where '::text || private.condition_of(checked));

create or replace function private.lower_texts (
  value jsonb
)
  returns text[]
  language sql
  immutable
  parallel safe
RETURN ARRAY(select lower(btrim(jsonb_array_elements_text(value))) as lower);

create or replace function private.on_any_record (
  source text
)
  returns text
  language sql
  immutable
RETURN
  (('person.id in (select coalesce(person_id, record_id) from ('::text || source) ||
  ') as found left join private.links using (record_id))'::text);

create or replace function private.outline (
  corners jsonb
)
  returns polygon
  language sql
  immutable
  parallel safe
RETURN (translate((corners)::text, '[]'::text, '()'::text))::polygon;

create or replace function private.particulars_of (
  record uuid,
  kind text
)
  returns jsonb
  language plpgsql
  stable
  set search_path to ''
  AS $function$
begin
  case kind
  when 'voter' then return (
    select jsonb_build_object(
      'regn_num', regn_num, 'van_id', van_id, 'party', party, 'birth_year', birth_year,
      'has_voted', ballot is not distinct from 'returned',
      'do_not_walk_since', (
        select private.iso_time(min(asked_at)) from private.closed_doors where door_id = voter.door_id
      )
    )
    from private.voters as voter
    where id = record
  );
  when 'account' then return (
    select jsonb_build_object(
      'is_verified', email_verified, 'is_active', is_active,
      'brought_in_by', (
        select private.byline(referrer.user_id)
        from public.referrals
        join public.activists as referrer on referrer.id = referrer_id
        where referred_id = activist.id
      )
    )
    from public.profiles
    join public.activists as activist using (user_id)
    where user_id = record
  );
  when 'contact' then return (
    select jsonb_build_object(
      'owner', private.byline(supporter_id), 'relationship', relationship, 'notes', notes, 'source', source,
      'status', status, 'do_not_contact', do_not_contact, 'is_personal', is_personal, 'placement', placement,
      -- The voter whom its owner confirmed, where the campaign's own links stood in the way.
      'taken_for', (
        select jsonb_build_object('id', voter.id, 'name', private.name_of_voter(voter))
        from private.friend_answers
        join private.voters as voter on voter.id = voter_id
        where (contact_id, answer, is_linked) = (record, 'confirmed', false) and voter.id <> private.person_of(record)
      )
    )
    from public.supporter_contacts
    where id = record
  );
  else
    return null;
  end case;
end;
$function$;

create or replace function private.people_of (
  visit private.visits
)
  returns SETOF private.voters
  language sql
  stable
  rows 2
BEGIN ATOMIC
 select voters.id,
     voters.regn_num,
     voters.van_id,
     voters.door_id,
     voters.former_door_id,
     voters.first_name,
     voters.middle_name,
     voters.last_name,
     voters.name_suffix,
     voters.phone,
     voters.party,
     voters.birth_year,
     voters.ballot,
     voters.left_at,
     voters.sex,
     voters.registered_on,
     voters.status,
     voters.congressional,
     voters.state_senate,
     voters.state_house,
     voters.mailing_address,
     voters.phones,
     voters.votes,
     voters.extras
    from private.voters
   where (voters.id = ANY (
         CASE
             when
               private.is_with_someone_else((people_of.visit).voter_id, (people_of.visit).result,
               (people_of.visit).is_unlisted) THEN '{}'::uuid[]
             when ((people_of.visit).voter_id is null) THEN ( select turf_doors.voter_ids
                from private.turf_doors
               where (turf_doors.id = (people_of.visit).turf_door_id))
             ELSE ARRAY[(people_of.visit).voter_id]
         end));
end;

create or replace function private.set_mark (
  voter_ids uuid[],
  mark text,
  is_on boolean
)
  returns integer
  language plpgsql
  set search_path to ''
  AS $function$
declare
  changed integer;
begin
  if mark is null then
    update private.voters
    set ballot = case when is_on then 'returned' end
    where id = any (voter_ids) and (ballot is not null) <> is_on;
  elsif is_on then
    insert into private.tags (record_id, tag, is_from_file)
    select unnest(voter_ids), mark, true
    on conflict do nothing;
  else
    delete from private.tags where record_id = any (voter_ids) and tag = mark and is_from_file;
  end if;
  get diagnostics changed = row_count;
  return changed;
end;
$function$;

create or replace function private.texts (
  value jsonb
)
  returns text[]
  language sql
  immutable
  parallel safe
RETURN ARRAY(select jsonb_array_elements_text(value) as jsonb_array_elements_text);

create or replace function public.count_list (
  filter jsonb
)
  returns jsonb
  language plpgsql
  stable
  security definer
  set search_path to ''
  set jit to 'off'
  set work_mem to '64MB'
  AS $function$
declare
  checked jsonb;
  counts jsonb;
begin
  if current_setting('role') <> 'service_role' then
    perform private.require_permission('lists.manage');
  end if;
  checked := private.checked_filter(filter);
  execute format(
    $sql$
    select jsonb_build_object(
      'people', count(*), 'doors', count(distinct door_id), 'phones', count(distinct phone collate "C")
    )
    from (%s) as member
    $sql$,
    private.list_query(checked)
  ) into counts using checked;
  return counts;
end;
$function$;

create or replace function public.finish_voter_import (
  import_id uuid
)
  returns jsonb
  language plpgsql
  security definer
  set search_path to ''
  AS $function$
declare
  run private.voter_imports := private.lock_import(import_id);
begin
  if run.finished_at is null then
    update private.voter_imports set finished_at = now() where id = run.id returning * into run;
    delete from private.imported_voters as met where met.import_id = run.id;
    perform private.log_list_change('voters_imported', private.describe_import(run));
    perform private.match_everyone_again() where run.added + run.updated > 0;
    -- Turf is cut next, and the embedded database never does this by itself.
    analyze private.doors (precinct_id, label_id, longitude), private.voters (door_id, party, ballot, left_at);
  end if;
  return private.describe_import(run);
end;
$function$;

create or replace function public.get_voter_list_summary()
  returns jsonb
  language plpgsql
  stable
  security definer
  set search_path to ''
  AS $function$
begin
  perform private.require_list_keeper();
  return (
    with people as (
      select count(*) as voters, count(*) filter (where ballot = 'returned') as voted
      from private.voters
      where left_at is null
    ),
    homes as (
      select
        count(*) as doors,
        count(*) filter (where longitude is null) as without_position,
        count(*) filter (where longitude is null and is_not_found) as not_found,
        count(*) filter (where precinct_id is null) as without_precinct
      from private.listed_doors
      left join private.door_lookups on door_id = id
    )
    select to_jsonb(people) || to_jsonb(homes) from people, homes
  );
end;
$function$;

alter table "private"."frozen_members"
  add constraint "frozen_members_list_id_fkey" foreign key (list_id) references private.lists(id)
    on delete cascade;

alter table "private"."voters"
  add constraint "voters_ballot_check"
    check
    ((ballot = ANY (ARRAY['requested'::text, 'sent'::text, 'returned'::text, 'rejected'::text,
    'void'::text])));

alter table "private"."voters"
  add constraint "voters_sex_check" check ((sex = ANY (ARRAY['F'::text, 'M'::text, 'X'::text])));

alter table "private"."voters"
  add constraint "voters_status_check"
    check ((status = ANY (ARRAY['active'::text, 'inactive'::text, 'pending'::text])));

create view "private"."last_answers" with (security_invoker=true) AS  SELECT DISTINCT ON ((script_question.asked ->> 'text'::text), answer.person) (script_question.asked ->> 'text'::text) AS question,
    answer.person AS voter_id,
    ((script_question.asked -> 'choices'::text) ->> answer.choice) AS choice
   FROM ((private.standing_answers answer
     JOIN private.scripts script ON ((script.id = answer.script_id)))
     CROSS JOIN LATERAL ( SELECT (script.questions -> answer.question) AS "?column?") script_question(asked))
  ORDER BY (script_question.asked ->> 'text'::text), answer.person, answer.visited_at DESC, answer.visit_id;

create view "private"."other_people" with (security_invoker=true) AS  SELECT record.id AS person_id,
    record.kind,
    record.email,
    record.phone,
    record.city,
    record.zip_code,
    record.precinct_id
   FROM private.records record
  WHERE ((record.kind <> 'voter'::text) AND (NOT record.is_archived) AND (NOT (EXISTS ( SELECT
           FROM private.links
          WHERE (links.record_id = record.id)))))
UNION ALL
( SELECT DISTINCT ON (link.person_id) link.person_id,
    records.kind,
    records.email,
    records.phone,
    records.city,
    records.zip_code,
    records.precinct_id
   FROM (private.links link
     JOIN private.records ON ((records.id = link.record_id)))
  WHERE ((records.kind <> 'voter'::text) AND (NOT records.is_archived) AND (NOT (EXISTS ( SELECT
           FROM private.voters
          WHERE ((voters.id = link.person_id) AND (voters.left_at IS NULL))))))
  ORDER BY link.person_id, (array_position(ARRAY['account'::text, 'contact'::text], records.kind)), records.created_at, records.id);

create view "private"."listable_people" with (security_invoker=true) AS  SELECT voter.id,
    voter.id AS voter_id,
    'voter'::text AS kind,
    voter.door_id,
    door.precinct_id,
    door.label_id,
    door.city,
    door.zip_code,
    point(door.longitude, door.latitude) AS spot,
    voter.phone,
    voter.phones,
    voter.mailing_address,
    voter.party,
    voter.birth_year,
    voter.sex,
    voter.status,
    voter.registered_on,
    voter.congressional,
    voter.state_senate,
    voter.state_house,
    voter.votes,
    voter.extras,
    voter.ballot
   FROM (private.voters voter
     JOIN private.doors door ON ((door.id = voter.door_id)))
  WHERE (voter.left_at IS NULL)
UNION ALL
 SELECT other_people.person_id AS id,
    NULL::uuid AS voter_id,
    other_people.kind,
    NULL::uuid AS door_id,
    other_people.precinct_id,
    NULL::integer AS label_id,
    other_people.city,
    "left"(other_people.zip_code, 5) AS zip_code,
    NULL::point AS spot,
    other_people.phone,
    NULL::jsonb AS phones,
    NULL::jsonb AS mailing_address,
    NULL::text AS party,
    NULL::smallint AS birth_year,
    NULL::text AS sex,
    NULL::text AS status,
    NULL::date AS registered_on,
    NULL::text AS congressional,
    NULL::text AS state_senate,
    NULL::text AS state_house,
    NULL::jsonb AS votes,
    NULL::jsonb AS extras,
    NULL::text AS ballot
   FROM private.other_people;

create view "private"."people_addresses" with (security_invoker=true) AS  SELECT COALESCE(link.person_id, record.id) AS person_id,
    private.address_key(given.given) AS address
   FROM ((private.records record
     CROSS JOIN LATERAL unnest(ARRAY[record.email, record.phone]) given(given))
     LEFT JOIN private.links link ON ((link.record_id = record.id)))
  WHERE ((given.given IS NOT NULL) AND (NOT record.is_archived));

create view "private"."permissions" with (security_invoker=true) AS  SELECT permission,
    roles
   FROM ( VALUES ('accounts.manage'::text,'{staff}'::text[]), ('accounts.read'::text,'{staff}'::text[]), ('audit_log.read'::text,'{staff}'::text[]), ('captains.manage'::text,'{staff}'::text[]), ('command_center.open'::text,'{staff}'::text[]), ('contacts.manage'::text,'{staff}'::text[]), ('contacts.work_shared'::text,'{staff,captain}'::text[]), ('content.edit'::text,'{staff}'::text[]), ('doors.review'::text,'{staff}'::text[]), ('events.manage'::text,'{staff}'::text[]), ('figures.read'::text,'{staff}'::text[]), ('inbox.manage'::text,'{staff}'::text[]), ('lists.manage'::text,'{staff}'::text[]), ('messages.manage'::text,'{staff}'::text[]), ('messages.send'::text,'{staff}'::text[]), ('people.erase'::text,'{staff}'::text[]), ('people.export'::text,'{staff}'::text[]), ('people.manage'::text,'{staff}'::text[]), ('people.read'::text,'{staff}'::text[]), ('precincts.manage'::text,'{staff,captain}'::text[]), ('quizzes.edit'::text,'{staff}'::text[]), ('scripts.edit'::text,'{staff}'::text[]), ('turf.manage'::text,'{staff,captain}'::text[]), ('voters.import'::text,'{staff}'::text[]), ('voters.read'::text,'{staff}'::text[])) listed(permission, roles);

create view "private"."record_timeline" with (security_invoker=true) AS  SELECT visit.voter_id AS record_id,
    'visit'::text AS kind,
    (visit.id)::text AS id,
    visit.visited_at AS happened_at,
    visit.visited_by AS done_by,
    private.visit_details(visit.*) AS details
   FROM private.visits visit
  WHERE ((visit.voter_id IS NOT NULL) AND (NOT (EXISTS ( SELECT
           FROM private.amendments
          WHERE (amendments.visit_id = visit.id)))))
UNION ALL
 SELECT voter.id AS record_id,
    'visit'::text AS kind,
    (visit.id)::text AS id,
    visit.visited_at AS happened_at,
    visit.visited_by AS done_by,
    private.visit_details(visit.*) AS details
   FROM (private.voters voter
     JOIN private.visits visit ON ((visit.door_id = ANY (ARRAY[voter.door_id, voter.former_door_id]))))
  WHERE ((visit.voter_id IS NULL) AND (((visit.result = 'do_not_walk'::text) AND (visit.door_id = voter.door_id)) OR (EXISTS ( SELECT
           FROM private.people_of(visit.*) meant(id, regn_num, van_id, door_id, former_door_id, first_name, middle_name, last_name, name_suffix, phone, party, birth_year, ballot, left_at, sex, registered_on, status, congressional, state_senate, state_house, mailing_address, phones, votes, extras)
          WHERE (meant.id = voter.id)))))
UNION ALL
 SELECT contact.id AS record_id,
    'contact'::text AS kind,
    (contact.id)::text AS id,
    contact.created_at AS happened_at,
    contact.supporter_id AS done_by,
    jsonb_build_object('name', contact.contact_name, 'source', contact.source, 'helper_name', contact.helper_name, 'is_personal', contact.is_personal, 'event', ( SELECT ((events.event_type || ', '::text) || events.location)
           FROM public.events
          WHERE (events.id = contact.event_id))) AS details
   FROM public.supporter_contacts contact
UNION ALL
 SELECT form_items.id AS record_id,
    'form'::text AS kind,
    (form_items.id)::text AS id,
    form_items.created_at AS happened_at,
    NULL::uuid AS done_by,
    jsonb_build_object('form', form_items.kind, 'subject', (form_items.fields -> 'subject'::text), 'message', (form_items.fields -> 'message'::text), 'organization', (form_items.fields -> 'organization'::text), 'issue_id', (form_items.fields -> 'issue_id'::text), 'issue_title', (form_items.fields -> 'issue_title'::text), 'address', (form_items.fields -> 'address'::text), 'status',
        CASE
            WHEN (form_items.kind <> ALL (ARRAY['card'::text, 'lead'::text, 'petition'::text, 'subscription'::text])) THEN form_items.status
            ELSE NULL::text
        END) AS details
   FROM private.form_items
UNION ALL
 SELECT profiles.user_id AS record_id,
    'joined'::text AS kind,
    (profiles.user_id)::text AS id,
    profiles.created_at AS happened_at,
    NULL::uuid AS done_by,
    jsonb_build_object('address', profiles.email) AS details
   FROM public.profiles
UNION ALL
 SELECT profiles.user_id AS record_id,
    'verified'::text AS kind,
    (profiles.user_id)::text AS id,
    profiles.email_verified_at AS happened_at,
    NULL::uuid AS done_by,
    '{}'::jsonb AS details
   FROM public.profiles
  WHERE (profiles.email_verified_at IS NOT NULL)
UNION ALL
 SELECT precinct_captain_applications.user_id AS record_id,
    'application'::text AS kind,
    (precinct_captain_applications.id)::text AS id,
    precinct_captain_applications.created_at AS happened_at,
    NULL::uuid AS done_by,
    jsonb_build_object('status', precinct_captain_applications.status, 'motivation', precinct_captain_applications.motivation, 'precinct', ( SELECT jsonb_build_object('name', precincts.name, 'county', precincts.county) AS jsonb_build_object
           FROM public.precincts
          WHERE (precincts.id = precinct_captain_applications.precinct_id))) AS details
   FROM public.precinct_captain_applications
UNION ALL
 SELECT invitations.contact_id AS record_id,
    'invitation'::text AS kind,
    (invitations.id)::text AS id,
    COALESCE(invitations.sent_at, invitations.created_at) AS happened_at,
    invitations.invited_by AS done_by,
    jsonb_build_object('kind', invitations.kind, 'status', invitations.status, 'problem', invitations.problem, 'message', invitations.message, 'issue_id', invitations.issue_id, 'title', COALESCE(invitations.quiz_title, invitations.issue_title)) AS details
   FROM public.invitations
UNION ALL
 SELECT contact_outreach.contact_id AS record_id,
    'outreach'::text AS kind,
    (contact_outreach.id)::text AS id,
    contact_outreach.created_at AS happened_at,
    contact_outreach.made_by AS done_by,
    jsonb_build_object('kind', contact_outreach.kind) AS details
   FROM public.contact_outreach
UNION ALL
 SELECT support_reports.record_id,
    'support'::text AS kind,
    (support_reports.id)::text AS id,
    support_reports.reported_at AS happened_at,
    support_reports.reported_by AS done_by,
    jsonb_build_object('support', support_reports.support, 'source', support_reports.source) AS details
   FROM private.support_reports
UNION ALL
 SELECT staff_notes.record_id,
    'note'::text AS kind,
    (staff_notes.id)::text AS id,
    staff_notes.written_at AS happened_at,
    staff_notes.written_by AS done_by,
    jsonb_build_object('text', staff_notes.text) AS details
   FROM private.staff_notes
UNION ALL
 SELECT user_quiz_attempts.user_id AS record_id,
    'quiz'::text AS kind,
    (user_quiz_attempts.id)::text AS id,
    user_quiz_attempts.created_at AS happened_at,
    NULL::uuid AS done_by,
    jsonb_build_object('title', ( SELECT quizzes.quiz_title
           FROM public.quizzes
          WHERE (quizzes.id = user_quiz_attempts.quiz_id)), 'score', user_quiz_attempts.score, 'total', user_quiz_attempts.total_questions) AS details
   FROM public.user_quiz_attempts
UNION ALL
 SELECT entry.record_id,
    'consent'::text AS kind,
    (entry.id)::text AS id,
    entry.given_at AS happened_at,
    entry.recorded_by AS done_by,
    private.consent_details(entry.*) AS details
   FROM private.consent_ledger entry;

create view "private"."touches" with (security_invoker=true) AS  SELECT visits.voter_id AS record_id,
    'door'::text AS how,
    visits.visited_at AS touched_at
   FROM private.visits
  WHERE ((visits.voter_id IS NOT NULL) AND (visits.result = ANY (ARRAY['canvassed'::text, 'refused'::text])))
UNION ALL
 SELECT contact_outreach.contact_id AS record_id,
        CASE contact_outreach.kind
            WHEN 'draft'::text THEN 'email'::text
            ELSE contact_outreach.kind
        END AS how,
    contact_outreach.created_at AS touched_at
   FROM public.contact_outreach
  WHERE (contact_outreach.kind = ANY (ARRAY['call'::text, 'text'::text, 'draft'::text]));

create or replace function private.last_touch (
  record uuid
)
  returns SETOF private.touches
  language sql
  stable
  rows 1
BEGIN ATOMIC
 select touches.record_id,
     touches.how,
     touches.touched_at
    from private.touches
   where (touches.record_id = ANY (ARRAY( select records_with.id
            from private.records_with(last_touch.record) records_with(id))))
   ORDER by touches.touched_at desc, touches.how
  limit 1;
end;

create view "private"."walkable_people" with (security_invoker=true) AS  SELECT door.id AS door_id,
    door.precinct_id,
    voter.id AS voter_id,
    COALESCE(voter.party, 'none'::text) AS party,
    ARRAY( SELECT tags_of.tag
           FROM private.tags_of(voter.id) tags_of(tag)) AS tags,
    COALESCE(
        CASE
            WHEN (voter.id IS NOT NULL) THEN ( SELECT (support_of.support)::text AS support
               FROM private.support_of(voter.id) support_of(id, record_id, support, source, stated_by, stated_at))
            ELSE ( SELECT (standing_visits.support)::text AS support
               FROM private.standing_visits
              WHERE ((standing_visits.support IS NOT NULL) AND (standing_visits.door_id = door.id))
              ORDER BY standing_visits.visited_at DESC, standing_visits.id
             LIMIT 1)
        END, 'none'::text) AS support,
    COALESCE(( SELECT visits.result
           FROM private.visits
          WHERE ((visits.door_id = door.id) AND ((visits.voter_id = voter.id) OR ((visits.voter_id IS NULL) AND ((voter.id IS NULL) OR (NOT private.is_with_someone_else(visits.voter_id, visits.result, visits.is_unlisted))))))
          ORDER BY visits.visited_at DESC, visits.id
         LIMIT 1), 'none'::text) AS last_result
   FROM (private.doors door
     LEFT JOIN private.voters voter ON ((voter.door_id = door.id)))
  WHERE ((NOT (EXISTS ( SELECT
           FROM private.closed_doors
          WHERE (closed_doors.door_id = door.id)))) AND
        CASE
            WHEN (voter.id IS NULL) THEN (EXISTS ( SELECT
               FROM private.turf_doors
              WHERE ((turf_doors.door_id = door.id) AND turf_doors.is_added)))
            ELSE (private.is_to_reach(voter.*) AND COALESCE(( SELECT ((visits.result <> 'deceased'::text) AND ((visits.result <> 'moved'::text) OR (visits.door_id <> door.id)))
               FROM private.visits
              WHERE (((visits.voter_id = voter.id) AND (visits.result = ANY (ARRAY['moved'::text, 'deceased'::text, 'canvassed'::text, 'refused'::text]))) OR ((visits.door_id = door.id) AND (visits.voter_id IS NULL) AND (visits.result = ANY (ARRAY['moved'::text, 'deceased'::text])) AND (NOT private.is_with_someone_else(visits.voter_id, visits.result, visits.is_unlisted)) AND (EXISTS ( SELECT
                       FROM private.turf_doors
                      WHERE ((turf_doors.id = visits.turf_door_id) AND (voter.id = ANY (turf_doors.voter_ids)))))))
              ORDER BY visits.visited_at DESC, visits.id
             LIMIT 1), true))
        END);

create index frozen_members_record_id_idx on private.frozen_members using btree (record_id);

revoke all on function "private"."as_number"(text) from public;

revoke all on function "private"."campaign_day"(timestamp with time zone) from public;

revoke all on function "private"."check_node"(jsonb, integer, uuid[]) from public;

revoke all on function "private"."checked_filter"(jsonb, uuid) from public;

revoke all on function "private"."condition_of"(jsonb, text[]) from public;

revoke all on function "private"."has_shape"(jsonb, jsonb) from public;

revoke all on function "private"."is_between"(anyelement, anyelement, anyelement) from public;

revoke all on function "private"."is_to_reach"(private.voters) from public;

revoke all on function "private"."last_result"(uuid, uuid) from public;

revoke all on function "private"."last_touch"(uuid) from public;

revoke all on function "private"."leaves"() from public;

revoke all on function "private"."list_members"(jsonb) from public;

revoke all on function "private"."list_query"(jsonb) from public;

revoke all on function "private"."lower_texts"(jsonb) from public;

revoke all on function "private"."on_any_record"(text) from public;

revoke all on function "private"."outline"(jsonb) from public;

revoke all on function "private"."people_of"(private.visits) from public;

revoke all on function "private"."texts"(jsonb) from public;

revoke all on function "public"."count_list"(jsonb) from public;

grant execute on function "public"."count_list"(jsonb) to "authenticated", "service_role";

alter table "private"."lists"
  add constraint "lists_created_by_fkey" foreign key (created_by)
    references public.profiles(user_id) on delete set null;

reset check_function_bodies;

-- End of the drafted part. Checksum 69705f6e5375

update private.voters set ballot = 'returned' where id in (table earlier_voted);

-- Their files become ballot files of an election with no day, and can still be taken back.
insert into private.ballot_elections (began_undated, turn)
select true, 1
where exists (table earlier_voted) or exists (select from private.markings where tag is null and taken_back_at is null);

update private.markings
set election_id = (select id from private.ballot_elections)
where tag is null and taken_back_at is null;

insert into private.ballots (voter_id, election_id, standing, files, as_of, does_stand, noted_at)
select
  voted.id, (select id from private.ballot_elections), 'returned',
  coalesce(jsonb_object_agg(marking.id, '-infinity'::text) filter (where marking.id is not null), '{}'),
  '-infinity', true, coalesce(min(marked_at), now())
from earlier_voted as voted
left join (
  private.marked_voters join private.markings as marking on marking.id = marking_id and tag is null
) on voter_id = voted.id
group by voted.id;

delete from private.marked_voters where marking_id in (select id from private.markings where tag is null);

drop table earlier_voted;
