-- What a filter can ask. Its twin is src/domain/lists/filter.ts.
-- Each function that a leaf or its views call is `parallel safe`: one that is not keeps the whole query on one core.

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
return case when octet_length(value) <= 60 and value ~ '^-?([0-9]+[.]?[0-9]*|[.][0-9]+)$' then value::numeric end;

-- "none" is the choice for what is not known.
create function private.is_among(value text, choices jsonb)
returns boolean
language sql
immutable
parallel safe
as $$
  select value = any (private.texts(choices)) or value is null and choices ? 'none';
$$;

-- SQL for "`value` is among the rows of `query`", which is run once and hashed. The array hides its size: a set
-- that the planner expects to pass work_mem is read again for each person. `is true` keeps it from becoming a join,
-- which a wrong estimate can make as slow.
create function private.in_set(value text, query text)
returns text
language sql
immutable
return format('(%s in (select unnest(array(%s)))) is true', value, query);

-- SQL for the rows of `source`, which has a column `record_id`, each with its `person`.
create function private.by_person(source text)
returns text
language sql
immutable
return format(
  'select coalesce(person_id, found.record_id) as person, found.* from (%s) as found '
  'left join private.links as link on link.record_id = found.record_id and person_id <> link.record_id '
  'where RECORDS is null or found.record_id = any (RECORDS)',
  source
);

-- SQL for "one of the person's records is in `source`".
create function private.on_any_record(source text)
returns text
language sql
immutable
return private.in_set('person.id', format('select person from (%s) as known', private.by_person(source)));

-- SQL for "the person's first row of `source`, in that order, passes `test`".
create function private.on_latest(source text, latest_first text, test text)
returns text
language sql
immutable
return private.in_set('person.id', format(
  'select person from (select distinct on (person) * from (%s) as known order by person, %s) as latest where %s',
  private.by_person(source), latest_first, test
));

-- SQL for "the person's latest `fact` is among the choices". With "none" among them, it asks for those who have none
-- of the others. `source` has `value` and `said_at`, and serves for a few records: the census has it for everyone.
create function private.latest_is_chosen(fact text, source text)
returns text
language sql
immutable
return format(
  $$(VALUE ? 'none') <> case when RECORDS is null then %s else %s end$$,
  private.in_set('person.id', format('select id from private.latest(%L, VALUE)', fact)),
  private.on_latest(source, 'said_at desc, id', $$(VALUE ? value) <> (VALUE ? 'none')$$)
);

-- `shape` is a pattern for the value, as private.has_shape reads it. `condition` is SQL about `person`, a row of
-- private.listable_people, in which VALUE stands for the value as settling.sql left it. A leaf that becomes
-- another there has none. RECORDS stands for the only records that need be read, or null.
create function private.leaves()
returns table (name text, shape jsonb, condition text)
language sql
immutable
set search_path = ''
as $leaves$
values
  -- Place
  ('county', '["text"]'::jsonb, $$
    person.precinct_id = any (private.texts(VALUE -> 'precincts')::uuid[])
    or person.precinct_id is null and person.label_id = any (private.texts(VALUE -> 'labels')::integer[])$$),
  ('precinct', '["id"]', 'person.precinct_id = any (private.texts(VALUE)::uuid[])'),
  ('town', '["text"]', 'lower(person.city) = any (private.lower_texts(VALUE))'),
  ('zip', '["text"]', 'left(person.zip_code, 5) = any (private.texts(VALUE))'),
  ('congressional', '["text"]', 'person.congressional = any (private.texts(VALUE))'),
  ('state_senate', '["text"]', 'person.state_senate = any (private.texts(VALUE))'),
  ('state_house', '["text"]', 'person.state_house = any (private.texts(VALUE))'),
  ('area', '"outline"', 'box(private.outline(VALUE)) @> person.spot and private.outline(VALUE) @> person.spot'),

  -- The voter list
  ('party', '["Democrat|Republican|Libertarian|Green|No Party|Other|none"]',
    'private.is_among(person.party, VALUE)'),
  ('born', '{"from?": "whole", "to?": "whole"}', $$
    private.is_between(person.birth_year, (VALUE -> 'from')::smallint, (VALUE -> 'to')::smallint)$$),
  ('age', '{"from?": "whole", "to?": "whole"}', null),
  ('sex', '["F|M|X|none"]', 'private.is_among(person.sex, VALUE)'),
  ('status', '["active|inactive|pending|none"]', 'private.is_among(person.status, VALUE)'),
  ('registered', '{"from?": "day", "to?": "day"}', $$
    private.is_between(person.registered_on, (VALUE ->> 'from')::date, (VALUE ->> 'to')::date)$$),
  ('has', '["phone|mobile|email|mailing_address"]', $$
    VALUE ? 'phone' and person.phone is not null
    or VALUE ? 'mobile' and person.phones @> '[{"kind": "mobile"}]'
    or VALUE ? 'mailing_address' and jsonb_typeof(person.mailing_address) = 'object'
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
  ('voted_often', '{"kind": "general|primary|city_school|special", "at_least": "whole", "of_last": "whole"}', null),
  ('ballot', '["requested|sent|returned|rejected|void|none"]',
    'private.is_among(person.ballot, VALUE)'),
  ('plan', '["mail|early|election_day|none"]', $$(VALUE ? 'none') <> $$ || private.on_latest(
    'select * from private.stated_plans where vote_method is not null', 'said_at desc, id',
    $$(VALUE ? vote_method) <> (VALUE ? 'none')$$
  )),
  ('needs', '["ride"]', $$VALUE ? 'ride' and $$ || private.on_any_record(
    'select record_id from private.stated_plans where needs_ride'
  )),

  -- What the campaign has learned
  ('support', '["1|2|3|4|5|none"]', private.latest_is_chosen(
    'support', 'select record_id, id, support::text as value, stated_at as said_at from private.support_words'
  )),
  ('answer', '{"question": "text", "choices": ["text"]}', private.in_set('person.id', $$
    select person_id
    from private.last_answers
    where question = VALUE ->> 'question' and choice = any (private.texts(VALUE -> 'choices'))
      and (RECORDS is null or person_id = any (RECORDS))$$)),
  -- Only at a door with a result that would set someone apart from those with none need the last be looked up.
  ('last_result',
    '["not_home|canvassed|refused|moved|deceased|inaccessible|come_back|language_barrier|do_not_walk|none"]', format(
    $$case
      when RECORDS is not null or %s
        then VALUE ? coalesce((select result from private.last_result(person.door_id, person.voter_id)), 'none')
      else VALUE ? 'none'
    end$$,
    private.in_set('person.door_id', $$select door_id from private.visits where (VALUE ? result) <> (VALUE ? 'none')$$)
  )),
  ('last_call',
    jsonb_build_array(
      'no_answer|canvassed|left_message|call_back|refused|wrong_number|disconnected|moved|deceased|do_not_call|'
      'language_barrier|none'
    ),
    private.latest_is_chosen(
      'last_call', 'select record_id, id, result as value, called_at as said_at from private.standing_calls'
    )),
  -- Whether or not anyone answered. With no `banks`, by any.
  ('called', '{"banks?": ["id"]}', private.on_any_record($$
    select called.record_id
    from private.called_people as called
    join private.calls as call on call.id = call_id
    where result <> 'texted' and bank_id is not null
      and (not VALUE ? 'banks' or bank_id = any (private.texts(VALUE -> 'banks')::uuid[]))$$)),
  -- Of the last contact. Without `how` or `to`, any contact since `from` says as much, and is found sooner.
  ('contacted', '{"how?": ["door|call|text|email"], "from?": "day", "to?": "day", "within_days?": "whole"}', format(
    $$case when VALUE ?| '{how,to}' then %s else %s end$$,
    private.on_latest('table private.touches', 'touched_at desc, how', $$
      coalesce(VALUE -> 'how' ? how, true)
      and coalesce(touched_at >= (select private.start_of((VALUE ->> 'from')::date)), true)
      and coalesce(touched_at < (select private.start_of((VALUE ->> 'to')::date + 1)), true)$$),
    private.on_any_record($$
      select record_id
      from private.touches
      where not VALUE ? 'from' or touched_at >= (select private.start_of((VALUE ->> 'from')::date))$$)
  )),
  ('language', '["es|ase|ar|bs|my|zh|fr|kar|lo|so|sw|vi|other|none"]', $$(VALUE ? 'none') <> $$ || private.on_latest(
    'table private.stated_languages', 'is_named desc, said_at desc, id',
    $$language <> 'en' and (VALUE ? language) <> (VALUE ? 'none')$$
  )),
  ('tag', '["text"]',
    private.on_any_record('select record_id from private.tags where tag = any (private.lower_texts(VALUE))')),
  -- With no `members`, by anyone.
  ('known_by', '{"members?": ["id"]}', private.on_any_record($$
    select id as record_id
    from public.supporter_contacts
    where is_personal and archived_at is null and supporter_id is not null
      and coalesce(supporter_id = any (nullif(private.texts(VALUE -> 'members'), '{}')::uuid[]), not VALUE ? 'members')
    $$)),
  ('source', '["voter|account|contact|lead|petition|volunteer|card|message|press|subscription|imported|guest"]', $$
    person.kind = any (private.texts(VALUE)) or $$ || private.on_any_record($$
      select id as record_id
      from private.records
      where kind = any (private.texts(VALUE)) and kind <> 'voter' and not is_archived$$)),
  ('event', '["id"]', private.on_any_record($$
    select id as record_id
    from public.supporter_contacts
    where event_id = any (private.texts(VALUE)::uuid[]) and archived_at is null$$)),
  -- On any one shift. With no `events`, of any event.
  ('shift', '{"standing": ["attended|no_show|going|waiting|cancelled"], "events?": ["id"], "within_days?": "whole"}',
    private.on_any_record($$
      select record_id
      from private.rsvps as rsvp
      join private.shifts as shift on shift.id = shift_id
      where private.rsvp_standing(rsvp) = any (private.texts(VALUE -> 'standing'))
        and (not VALUE ? 'events' or event_id = any (private.texts(VALUE -> 'events')::uuid[]))
        and (not VALUE ? 'from' or starts_at >= (select private.start_of((VALUE ->> 'from')::date)))$$)),
  -- Of those who asked.
  ('errand', '["sign_wanted|sign_out|ride_wanted|ride_given"]', private.on_any_record($$
    select record_id
    from private.record_errands
    join private.errand_tasks using (errand_id)
    where VALUE ? case task when 'deliver' then 'sign_wanted' when 'pick_up' then 'sign_out' when 'ride' then 'ride_wanted' end
    union all
    select record_id from private.record_errand_results where result = 'ride_given' and VALUE ? 'ride_given'$$)),
  ('import', '["id"]', private.on_any_record($$
    select id as record_id from private.imported_people where import_id = any (private.texts(VALUE)::uuid[])$$)),
  -- Those behind a figure of the report.
  ('figure', '{
    "measure": "doors|calls|conversations|supporters|sign_ups|shifts", "from?": "day", "to?": "day", "county?": "text",
    "precinct_id?": "text", "organizer_id?": "text", "volunteer_id?": "text", "list_id?": "text", "script_id?": "text"
  }', private.on_any_record('select private.records_behind(VALUE) as record_id')),
  -- At any of their addresses or numbers.
  ('consent', '{"channel": "email|text|call", "standing": "agreed|opted_out|not_asked"}', private.on_any_record($$
    select record_id
    from private.record_addresses
    where is_email = (VALUE ->> 'channel' = 'email') and $$ || private.in_set('address', $$
      select address
      from private.standings
      where channel = VALUE ->> 'channel' and standing = VALUE ->> 'standing'
        and (RECORDS is null or address = any (array(
          select address from private.record_addresses where record_id = any (RECORDS)
        )))$$))),
  -- Only a frozen list comes this far: a live one has been replaced by its filter.
  ('in_list', '"id"', private.on_any_record($$
    select record_id
    from private.frozen_members
    where list_id = (VALUE ->> 'id')::uuid and edition = (VALUE -> 'edition')::integer$$));
$leaves$;
