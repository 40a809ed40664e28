-- What a filter can ask. Its twin is src/domain/lists/filter.ts.

-- These read a leaf's value. Being immutable, they are worked out once, when the query is planned.
create function private.texts(value jsonb)
returns text[]
language sql
immutable
parallel safe
return array(select jsonb_array_elements_text(value));

create function private.lower_texts(value jsonb)
returns text[]
language sql
immutable
parallel safe
return array(select lower(btrim(jsonb_array_elements_text(value))));

create function private.outline(corners jsonb)
returns polygon
language sql
immutable
parallel safe
return translate(corners::text, '[]', '()')::polygon;

-- An end that is left out is open.
create function private.is_between(value anyelement, low anyelement, high anyelement)
returns boolean
language sql
immutable
parallel safe
as $$
  select value is not null and (low is null or value >= low) and (high is null or value <= high);
$$;

create function private.as_number(value text)
returns numeric
language sql
immutable
parallel safe
return case when value ~ '^-?([0-9]{1,30}([.][0-9]{0,30})?|[.][0-9]{1,30})$' then value::numeric end;

-- SQL for "one of the person's records is in `source`", which has a column `record_id`.
create function private.on_any_record(source text)
returns text
language sql
immutable
return 'person.id in (select coalesce(person_id, record_id) from (' || source
  || ') as found left join private.links using (record_id))';

-- `shape` is a pattern for the value, as private.has_shape reads it. `condition` is SQL about `person`, a row of
-- private.listable_people, in which VALUE stands for the value.
create function private.leaves()
returns table (name text, shape jsonb, condition text)
language sql
immutable
set search_path = ''
as $leaves$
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
    lower(person.extras ->> (VALUE ->> 'name')) = any (private.lower_texts(VALUE -> 'values'))
    or $$ || private.on_any_record($$
      select id as record_id
      from private.imported_people
      where lower(extras ->> (VALUE ->> 'name')) = any (private.lower_texts(VALUE -> 'values'))$$)),
  ('column_between', '{"name": "text", "from?": "number", "to?": "number"}', $$
    private.is_between(
      private.as_number(person.extras ->> (VALUE ->> 'name')), (VALUE -> 'from')::numeric, (VALUE -> 'to')::numeric
    )
    or $$ || private.on_any_record($$
      select id as record_id
      from private.imported_people
      where private.is_between(
        private.as_number(extras ->> (VALUE ->> 'name')), (VALUE -> 'from')::numeric, (VALUE -> 'to')::numeric
      )$$)),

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
  ('source', '["voter|account|contact|lead|petition|volunteer|card|message|press|subscription|imported"]', $$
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
  ('import', '["id"]', private.on_any_record($$
    select id as record_id from private.imported_people where import_id = any (private.texts(VALUE)::uuid[])$$)),
  -- At any of their addresses or numbers.
  ('consent', '{"channel": "email|text|call", "standing": "agreed|opted_out"}', $$
    person.id in (
      select person_id
      from private.people_addresses
      join private.standings using (address)
      where channel = VALUE ->> 'channel' and standing = VALUE ->> 'standing'
    )$$),
  -- Only a frozen list comes this far: a live one has been replaced by its filter.
  ('in_list', '"id"', private.on_any_record($$
    select record_id
    from private.frozen_members
    where list_id = (VALUE #>> '{}')::uuid
      and edition = (select edition from private.lists where id = (VALUE #>> '{}')::uuid)$$));
$leaves$;
