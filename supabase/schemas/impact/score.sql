-- The impact score. The same rules stand in src/domain/impact, and a test holds the two together.

-- Once for each inviter and address. The key is a digest, so that no address outlives its contact.
create function private.award_invitation()
returns trigger
language plpgsql
security definer
set search_path = ''
as $$
begin
  perform private.award(
    inviter.user_id,
    'grassroots_invite',
    left(encode(sha256(convert_to(
      inviter.user_id || ' ' || private.address_key(contact.contact_email), 'utf8'
    )), 'hex'), 32),
    case when inviter.email_verified then 10 else 5 end,
    jsonb_build_object('contact_count', 1, 'precinct_id', new.precinct_id)
  )
  from public.profiles as inviter, public.supporter_contacts as contact
  where inviter.user_id = new.invited_by
    and contact.id = new.contact_id
    and contact.contact_email is not null;
  return null;
end;
$$;

create trigger award_invitation
after insert on public.invitations
for each row
when (new.kind = 'invitation' and new.bulk_send_id is null)
execute function private.award_invitation();

create function private.impact_score(
  contacts bigint, joined bigint, has_photo boolean, quizzes bigint, recorded bigint, doors bigint, calls bigint, shifts bigint
)
returns integer
language sql
immutable
parallel safe
return 10 * contacts + 40 * joined + 50 * has_photo::integer + 25 * quizzes + recorded + 2 * doors + 2 * calls + 50 * shifts;

create view private.quizzes_passed with (security_invoker) as
select user_id, count(distinct quiz_id)::integer as passed
from public.user_quiz_attempts
where total_questions > 0
  and 10 * score >= 7 * total_questions
group by user_id;

-- Everyone whose profile the caller may read: for staff, the whole campaign in one pass.
create view private.impact_scores with (security_invoker) as
select
  *,
  private.impact_score(
    contacts, joined, has_photo, quizzes_passed, recorded_points, doors_knocked, calls_made, shifts_worked
  ) as score
from (
  select
    profile.user_id,
    coalesce(network.contacts, 0) as contacts,
    coalesce(network.joined, 0) as joined,
    profile.avatar_url is not null as has_photo,
    coalesce(learning.passed, 0) as quizzes_passed,
    coalesce(recorded.points, 0) as recorded_points,
    coalesce(field.doors, 0) as doors_knocked,
    coalesce(field.shifts, 0) as shifts_worked,
    coalesce(field.calls, 0) as calls_made
  from public.profiles as profile
  left join (
    select
      supporter_id as user_id,
      count(*)::integer as contacts,
      count(*) filter (where status = 'joined' and joined_by is null)::integer as joined
    from public.supporter_contacts
    where archived_at is null
    group by supporter_id
  ) as network using (user_id)
  left join private.quizzes_passed as learning using (user_id)
  left join (
    select user_id, sum(points_earned)::integer as points
    from public.user_actions
    group by user_id
  ) as recorded using (user_id)
  left join private.readable_field_work() as field using (user_id)
) as figures;

grant select on private.impact_scores, private.quizzes_passed to authenticated;
grant execute on function private.impact_score to authenticated;

create function public.get_impact_score()
returns integer
language plpgsql
stable
set search_path = ''
as $$
declare
  caller uuid := private.require_user();
begin
  return (select score from private.impact_scores where user_id = caller);
end;
$$;

grant execute on function public.get_impact_score to authenticated;
