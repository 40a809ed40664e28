// Each kept count said again, as simply and slowly as can be: figure, key, precinct, state and amount.

/** Every visit twice: for its round, and under the empty key for all rounds. */
const VISITS = `(
  select visit.*, key, private.respondent_of(visit) as respondent, door.precinct_id
  from private.visits as visit
  join private.doors as door on door.id = door_id
  cross join lateral (select '' union select round_id::text from private.turfs where id = turf_id) as rounds (key)
)`;

export const PLAIN_COUNTS = [
  "select 'contacts', '', precinct_id, status, 1 from private.counted_contacts",
  `select 'contacts by event', event_id::text, null, status, 1
  from private.counted_contacts where event_id is not null`,
  `select 'contacts by hour', (extract(epoch from date_trunc('hour', created_at, 'utc')) / 3600)::integer::text, null, '', 1
  from private.counted_contacts`,
  `select 'contacts by owner', coalesce(supporter_id::text, ''), null,
    case when status = 'joined' and joined_by is null then 'joined' else '' end, 1
  from public.supporter_contacts where archived_at is null`,
  `select 'doors', coalesce(label_id::text, ''), precinct_id, case
    when id in (table private.deserted_doors) then 'deserted'
    when id not in (select id from private.listed_doors) then 'added'
    when longitude is not null then 'located'
    when id in (select door_id from private.door_lookups where is_not_found) then 'not found'
    else 'unlocated'
  end, 1
  from private.doors`,
  `select 'voters', '', null, case ballot when 'returned' then 'voted' else '' end, 1
  from private.voters where left_at is null`,
  `select 'turf doors', turf_id::text, coalesce(
    (select precinct_id from private.doors where id = door_id and located_by is distinct from 'pin'), cut_in
  ), '', 1
  from private.turf_doors where position is not null`,
  `select 'knocks', key, precinct_id, case when bool_or(result = 'canvassed') then 'canvassed' else '' end, 1
  from ${VISITS} as visit group by door_id, key, precinct_id`,
  `select distinct on (respondent, key) 'ratings', key, precinct_id, support::text, 1
  from ${VISITS} as visit
  where support is not null and id in (select id from private.standing_visits)
  order by respondent, key, visited_at desc, id`,
  `select 'supporters', case when precinct_id is null and label_id is not null then label_id::text else '' end, precinct_id,
    case when kind <> 'voter' then 'unlisted' when ballot = 'returned' then 'voted' else '' end, 1
  from private.listable_people as person
  where 2 >= (
    select support from private.stated_support where private.person_of(record_id) = person.id
    order by stated_at desc, id limit 1
  )`,
  `select distinct on (respondent, question) 'answers', md5(question), case
    when talk_id in (select id from private.visits)
      then (select precinct_id from ${VISITS} as visit where id = talk_id and key = '')
    else private.home_precinct(person_id)
  end, choice, 1
  from private.answers_by_wording
  order by respondent, question, answered_at desc, talk_id`,
  "select 'points', user_id::text, null, 'doors', doors from private.counted_doors",
  "select 'points', user_id::text, null, 'calls', calls from private.counted_calls",
  "select 'points', user_id::text, null, 'recorded', points_earned from public.user_actions",
]
  .map((rows) => `(${rows})`)
  .join(" union all ");
