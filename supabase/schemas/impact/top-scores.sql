-- private.impact_scores, for everyone at once, from figures/kept-counts.sql.
-- A shift earns its points when its time comes, so those cannot be kept.
create view private.kept_scores with (security_invoker) as
select
  user_id,
  coalesce(contacts, 0)::integer as contacts,
  private.impact_score(
    coalesce(contacts, 0), coalesce(joined, 0), avatar_url is not null, coalesce(passed, 0), coalesce(recorded, 0),
    coalesce(doors, 0), coalesce(calls, 0), coalesce(shifts, 0)
  ) as score
from public.profiles
left join (
  select nullif(key, '')::uuid as user_id, sum(amount) as contacts, sum(amount) filter (where state = 'joined') as joined
  from private.counts_of('contacts by owner')
  group by key
) as network using (user_id)
left join (
  select
    key::uuid as user_id,
    sum(amount) filter (where state = 'recorded') as recorded,
    sum(amount) filter (where state = 'doors') as doors,
    sum(amount) filter (where state = 'calls') as calls
  from private.counts_of('points')
  group by key
) as earned using (user_id)
left join private.quizzes_passed using (user_id)
left join (select user_id, sum(shifts) as shifts from private.counted_shifts group by user_id) as worked using (user_id);
