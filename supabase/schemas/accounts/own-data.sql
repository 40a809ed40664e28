-- Download my data, and delete my account.

-- What the site's forms hold under this address, by table.
create function private.forms_sent_from(address text)
returns jsonb
language plpgsql
stable
set search_path = ''
as $$
declare
  form regclass;
  sent jsonb;
  forms jsonb := '{}';
begin
  for form in select private.public_form_tables() loop
    execute format(
      'select jsonb_agg(to_jsonb(form) - ''website'' - ''owner_id'')
      from %s as form
      where lower(email) = $1',
      form
    )
    into sent
    using lower(address);
    if sent is not null then
      forms := forms || jsonb_build_object(replace(form::text, 'public.', ''), sent);
    end if;
  end loop;
  return forms;
end;
$$;

-- Of their contacts, the personal ones: the others are the campaign's. An unverified address
-- proves nothing, so it is given nothing that is matched by address.
create function public.export_my_data()
returns jsonb
language plpgsql
security definer
set search_path = ''
as $$
declare
  profile public.profiles := private.lock_own_profile();
  person uuid := profile.user_id;
begin
  insert into public.audit_log (action, details) values ('own_data_exported', '{}');

  return jsonb_build_object(
    'profile', to_jsonb(profile) - 'sync_stamp',
    'activist', (
      select to_jsonb(activist) - 'sync_stamp'
      from public.activists as activist
      where user_id = person
    ),
    'consents', array(
      select jsonb_build_object(
        'channel', channel, 'address', typed_as, 'granted', answer = 'yes', 'wording', wording,
        'given_where', given_where, 'given_at', given_at
      )
      from private.consent_ledger
      where record_id = person
      order by id
    ),
    'personal_contacts', array(
      select to_jsonb(contact) - 'sync_stamp' - 'invitation_token'
      from public.supporter_contacts as contact
      where supporter_id = person
        and is_personal
      order by created_at
    ),
    'contact_interests', array(
      select to_jsonb(interest)
      from public.contact_interests as interest
      join public.supporter_contacts as contact on contact.id = contact_id
      where supporter_id = person
        and is_personal
    ),
    'outreach', array(
      select to_jsonb(outreach)
      from public.contact_outreach as outreach
      where made_by = person
      order by created_at
    ),
    'invitations', array(
      select to_jsonb(invitation)
      from public.invitations as invitation
      where invited_by = person
      order by created_at
    ),
    'referrals', array(
      select to_jsonb(referral)
      from public.referrals as referral
      where referrer_id = (select id from public.activists where user_id = person)
      order by created_at
    ),
    'points', array(
      select to_jsonb(action) - 'sync_stamp'
      from public.user_actions as action
      where user_id = person
      order by created_at
    ),
    'captaincies', array(
      select to_jsonb(captaincy)
      from public.precinct_captains as captaincy
      where user_id = person
    ),
    'organizer_grants', array(
      select to_jsonb(granted)
      from private.organizer_grants as granted
      where user_id = person
    ),
    'weekly_goals', private.weekly_goals_of(person),
    'nightly_report', (select to_jsonb(reader) from private.nightly_readers as reader where user_id = person),
    'second_looks', array(
      select to_jsonb(look) - 'looked_by' from private.second_looks as look where volunteer_id = person order by day
    ),
    'captain_applications', array(
      select to_jsonb(application) - 'sync_stamp'
      from public.precinct_captain_applications as application
      where user_id = person
    ),
    'quiz_attempts', array(
      select to_jsonb(attempt) - 'sync_stamp' || jsonb_build_object('quiz_title', quiz_title)
      from public.user_quiz_attempts as attempt
      join public.quizzes on quizzes.id = quiz_id
      where user_id = person
      order by attempt.created_at
    ),
    'turf_assignments', array(
      select jsonb_build_object(
        'round', round.name, 'turf', turf.name, 'assigned_at', assigned_at,
        'ended_at', least(assignment.ended_at, vouched_until, turf.ended_at)
      )
      from private.turf_assignments as assignment
      join private.turfs as turf on turf.id = turf_id
      join private.rounds as round on round.id = round_id
      where user_id = person
      order by assigned_at
    ),
    -- Not whom or where, nor what was said: that is the voter's.
    'visits', array(
      select jsonb_build_object('visited_at', visited_at, 'turf', turf.name, 'result', result)
      from (table private.visits union all table private.held_visits) as visit
      left join private.turfs as turf on turf.id = turf_id
      where visited_by = person
      order by visited_at
    ),
    'phone_banks', array(
      select jsonb_build_object('name', name, 'joined_at', joined_at, 'removed_at', removed_at)
      from private.bank_callers
      join private.phone_banks on id = bank_id
      where user_id = person
      order by joined_at
    ),
    'calls', array(
      select jsonb_build_object('called_at', called_at, 'phone_bank', bank.name, 'result', result)
      from (
        select called_at, bank_id, result from private.calls where called_by = person
        union all
        select made_at, (input ->> 'bank_id')::uuid, input ->> 'result'
        from private.waiting_work as work
        where (user_id, name) = (person, 'call.record') and not exists (select from private.calls where id = work.id)
      ) as call
      left join private.phone_banks as bank on bank.id = bank_id
      order by called_at
    ),
    'errands', array(
      select jsonb_build_object('made_at', made_at, 'route', route.name, 'result', result)
      from (
        select made_at, stop_id, result from private.errand_results where made_by = person
        union all
        select made_at, (input ->> 'stop_id')::uuid, input ->> 'result'
        from private.waiting_work
        where (user_id, name) = (person, 'errand.record')
      ) as outcome
      left join private.errand_stops as stop on stop.id = stop_id
      left join private.errand_routes as route on route.id = route_id
      order by made_at
    ),
    'photo', profile.avatar_url,
    'leads', array(
      select to_jsonb(lead) - 'owner_id'
      from public.leads as lead
      where converted_to_user_id = person
    ),
    'forms',
    case when profile.email_verified then private.forms_sent_from(profile.email) else '{}' end
  );
end;
$$;

-- For its owner, with what is held under its address.
create function private.delete_account(profile public.profiles)
returns void
language plpgsql
set search_path = ''
as $$
declare
  form regclass;
begin
  perform private.forget_host(private.events_hosted_by_account(profile));
  delete from private.messages
  where recipient = private.address_key(profile.email) and (is_code or profile.email_verified);

  if profile.email_verified then
    for form in select private.public_form_tables() loop
      execute format('delete from %s where lower(email) = $1', form) using lower(profile.email);
    end loop;
    delete from public.leads where private.address_key(email) = private.address_key(profile.email);
  end if;

  perform private.close_account(profile.user_id);
end;
$$;

-- Auth's log has the address in every entry, and keeps them when the account goes.
create function private.clear_auth_log()
returns trigger
language plpgsql
security definer
set search_path = ''
as $$
begin
  delete from auth.audit_log_entries where strpos(payload::text, old.user_id::text) > 0;
  return null;
end;
$$;

create trigger clear_auth_log
after delete on public.profiles
for each row execute function private.clear_auth_log();

-- The try is counted first, so that a transaction which cannot write learns nothing.
create function private.is_own_password(password text)
returns boolean
language plpgsql
set search_path = ''
as $$
declare
  wait integer := public.count_use('password', auth.uid()::text, 5, 900);
  -- pgcrypto knows bcrypt only by its older mark.
  hash text := (
    select regexp_replace(encrypted_password, '^\$2[by]\$', '$2a$') from auth.users where id = auth.uid()
  );
begin
  if wait > 0 then
    raise sqlstate 'PT429' using message =
      format('That was five tries. Please try again in %s min.', ceil(wait / 60.0));
  end if;
  return coalesce(extensions.crypt(password, nullif(hash, '')) = hash, false);
end;
$$;

-- A wrong password is answered as an error is, but not raised: that would roll the spent try back.
-- `contacts_left` is there if the server has yet to deal with some: see closing.sql.
create function public.delete_my_account(password text default null)
returns jsonb
language plpgsql
security definer
set search_path = ''
as $$
declare
  profile public.profiles;
begin
  perform private.lock_accounts();
  profile := private.lock_own_profile();
  if private.is_last_staff_member(profile) then
    raise sqlstate 'PT409' using message =
      'You are the only staff member. Someone else must join the staff before you can leave.';
  elsif coalesce(password, '') = '' then
    raise sqlstate 'PT400' using message =
      'Deleting an account takes its password. If the app did not ask for it, update the app.';
  elsif not private.is_own_password(password) then
    return private.answer_refusal(403, 'That is not your password.');
  end if;

  -- Only Storage can delete a file. The app has it do so on hearing this, and asks again.
  if private.has_stored_photo(profile.user_id) then
    raise sqlstate 'PT428' using message = 'Your photo has not been deleted yet. Please try again.';
  end if;

  perform private.delete_account(profile);
  return jsonb_strip_nulls(jsonb_build_object('contacts_left', nullif(private.contacts_left(profile.user_id), 0)));
end;
$$;

grant execute on function public.export_my_data, public.delete_my_account to authenticated;
