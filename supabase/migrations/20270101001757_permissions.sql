-- Drafted from supabase/schemas by `npm run migration`. Add steps above or below.

set check_function_bodies = off;

drop policy "people read their own activist record, and staff read all" on "public"."activists";

drop policy "staff read the log" on "public"."audit_log";

drop policy "staff read what forms collect" on "public"."business_card_contacts";

drop policy "whoever reads a contact reads its consent" on "public"."contact_consents";

drop policy "a contact's past is not shared along with it" on "public"."contact_history";

drop policy "a contact's interests are not shared along with it" on "public"."contact_interests";

drop policy "staff read what forms collect" on "public"."contact_messages";

drop policy "outreach to a contact is not shared along with it" on "public"."contact_outreach";

drop policy "an invitation's words are for its sender and for staff" on "public"."invitations";

drop policy "staff read what forms collect" on "public"."issue_petitions";

drop policy "staff read leads" on "public"."leads";

drop policy "staff read what forms collect" on "public"."media_contacts";

drop policy "staff add articles in their own name" on "public"."news_articles";

drop policy "applicants read their own applications, and staff read all"
  on "public"."precinct_captain_applications";

drop policy "captains read their own appointments, and staff read all"
  on "public"."precinct_captains";

drop policy "staff create campaigns in their own name" on "public"."precinct_invite_campaigns";

drop policy "staff end and reopen campaigns" on "public"."precinct_invite_campaigns";

drop policy "staff read campaigns" on "public"."precinct_invite_campaigns";

drop policy "people read their own profile, and staff read all" on "public"."profiles";

drop policy "supporters read published quizzes, and staff read all" on "public"."quizzes";

drop policy "people read the referrals that they made, and staff read all" on "public"."referrals";

drop policy "staff read what forms collect" on "public"."subscriptions";

drop policy "captains and staff change the contacts that they read" on "public"."supporter_contacts";

drop policy "captains read their precincts' contacts, if open to them"
  on "public"."supporter_contacts";

drop policy "supporters read their own contacts, and staff read all"
  on "public"."supporter_contacts";

drop policy "people read their own points, and staff read all" on "public"."user_actions";

drop policy "people read their own attempts, and staff read all" on "public"."user_quiz_attempts";

drop policy "staff read what forms collect" on "public"."volunteer_requests";

drop function "private"."begin_account_change"(uuid);

drop function "private"."manages"(uuid);

drop function "private"."may_read_past_of"(uuid);

drop function "private"."is_staff"();

drop function "private"."require_manager"(uuid);

drop function "private"."require_staff"();

create or replace function mutations.contact_set_status_v1 (
  input jsonb,
  made_at timestamp with time zone
)
  returns void
  language plpgsql
  security definer
  set search_path to ''
  AS $function$
declare
  precinct uuid := private.managed_precinct(input);
  contact_ids uuid[] := private.listed_contacts(input);
  new_status text := input ->> 'status';
begin
  if new_status is null or new_status not in ('imported', 'invited') then
    perform private.refuse('not_allowed');
  end if;

  update public.supporter_contacts
  set status = new_status, invited_at = case when new_status = 'invited' then made_at end
  where id = any (contact_ids)
    and precinct_id = precinct
    and archived_at is null
    and status not in ('joined', new_status)
    and (
      is_open_to_captain
      or supporter_id = auth.uid()
      or (select private.can('contacts.manage', precinct))
    );
end;
$function$;

create or replace function private.begin_account_change (
  permission text,
  person uuid
)
  returns void
  language plpgsql
  set search_path to ''
  AS $function$
begin
  perform private.require_permission(permission);
  perform private.lock_accounts();
  perform private.lock_pushes_of(person);
  perform private.require_permission(permission);
end;
$function$;

create or replace function private.can (
  permission text,
  precinct uuid default null::uuid
)
  returns boolean
  language plpgsql
  stable
  security definer
  set search_path to ''
  AS $function$
begin
  return public.user_can(auth.uid(), permission, precinct);
end;
$function$;

create or replace function private.check_article()
  returns trigger
  language plpgsql
  security definer
  set search_path to ''
  AS $function$
begin
  if not private.can('content.edit') then
    return new;
  end if;

  call private.check_text('Title', new.title, 200, true);
  call private.check_text('URL', new.url, 2000, true);
  call private.check_text('Publication name', new.publication_name, 120, true);
  call private.check_text('Featured quote', new.featured_quote, 1000, true);
  if new.url is distinct from old.url and new.url !~ '^https?://[^\s/\\?#]\S*$' then
    raise sqlstate 'PT400' using message =
      'The URL must be a whole web address, starting with https:// or http://.';
  elsif new.published_date not between '1900-01-01' and '2099-12-31' then
    raise sqlstate 'PT400' using message = 'The published date must be a whole date, from 1900 to 2099.';
  end if;
  return new;
end;
$function$;

create or replace function private.check_heir (
  heir_id uuid
)
  returns void
  language plpgsql
  set search_path to ''
  AS $function$
declare
  heir public.profiles := private.account_of(heir_id);
begin
  if private.is_deactivated(heir_id) then
    raise sqlstate 'PT409' using message = private.name_of(heir) || ' is deactivated. Choose someone else.';
  elsif not heir.email_verified and not public.user_can(heir_id, 'contacts.manage') then
    raise sqlstate 'PT409' using message =
      private.name_of(heir) || ' must verify their e-mail address before they can be given contacts.';
  end if;
end;
$function$;

create or replace function private.convert_contact (
  invitee uuid,
  person uuid,
  inviter uuid,
  joined timestamp with time zone
)
  returns boolean
  language plpgsql
  set search_path to ''
  AS $function$
begin
  perform pg_advisory_xact_lock(hashtextextended('convert ' || person, 0));

  update public.supporter_contacts as contact
  set
    status = 'joined',
    joined_at = greatest(joined, created_at),
    converted_user_id = person,
    invitation_token = null
  where id = invitee
    and archived_at is null
    and converted_user_id is null
    and supporter_id is distinct from person
    and inviter is distinct from person
    and not public.user_can(person, 'contacts.manage', precinct_id)
    and not (is_open_to_captain and public.user_can(person, 'contacts.work_shared', precinct_id))
    and not exists (
      select
      from public.supporter_contacts as other
      where other.converted_user_id = person
        and other.supporter_id = contact.supporter_id
    );
  if not found then
    return false;
  end if;

  update private.personal_links set is_spent = true where contact_id = invitee;
  perform private.record_referral(inviter, person);
  return true;
end;
$function$;

create or replace function private.decide_application (
  application_id uuid,
  decision text,
  note text
)
  returns public.precinct_captain_applications
  language plpgsql
  set search_path to ''
  AS $function$
declare
  application public.precinct_captain_applications;
begin
  perform private.require_permission('captains.manage');
  update public.precinct_captain_applications
  set status = decision, decision_note = note, decided_at = now()
  where id = application_id
    and status = 'pending'
  returning * into application;

  if not found then
    raise sqlstate 'PT409' using message = 'This application is no longer waiting for an answer.';
  end if;
  insert into public.audit_log (action, details)
  values ('application_' || decision, jsonb_build_object(
    'application_id', application_id, 'user_id', application.user_id, 'precinct_id', application.precinct_id
  ));
  return application;
end;
$function$;

create or replace function private.granted_precincts (
  permission text
)
  returns uuid[]
  language plpgsql
  stable
  security definer
  set search_path to ''
  AS $function$
declare
  holders text[] := private.roles_with(permission);
begin
  return array(
    select precinct_id
    from private.grants
    where user_id = auth.uid()
      and role = any (holders)
      and precinct_id is not null
  );
end;
$function$;

create or replace function private.managed_precinct (
  input jsonb
)
  returns uuid
  language plpgsql
  set search_path to ''
  AS $function$
declare
  precinct uuid := private.current_precinct((input ->> 'precinct_id')::uuid);
begin
  if precinct is null then
    perform private.refuse('precinct_is_gone');
  elsif not private.can('precincts.manage', precinct) then
    perform private.refuse('not_captain');
  end if;
  return precinct;
end;
$function$;

create or replace function private.managed_settings()
  returns table (
    id uuid,
    priority_level text,
    notes text
  )
  language sql
  stable
  security definer
  set search_path to ''
  AS $function$
  select id, priority_level, notes
  from public.precincts
  where id = any ((select private.granted_precincts('precincts.manage'))::uuid[])
    or (select private.can('precincts.manage'));
$function$;

create or replace function private.managed_turf (
  named uuid
)
  returns private.turfs
  language plpgsql
  set search_path to ''
  AS $function$
declare
  turf private.turfs;
begin
  perform private.require_permission(
    'turf.manage',
    (select precinct_id from private.turfs where id = named)
  );
  select * into turf from private.turfs where id = named and ended_at is null for no key update;
  if not found then
    raise sqlstate 'PT404' using message = 'That turf has ended.';
  end if;
  return turf;
end;
$function$;

create or replace function private.may_read_past_of (
  contact uuid
)
  returns boolean
  language sql
  stable
  set search_path to ''
RETURN (exists (select from public.supporter_contacts
  where
  ((supporter_contacts.id = may_read_past_of.contact) AND ((not supporter_contacts.is_personal) or
  (supporter_contacts.supporter_id = auth.uid()) or private.can('contacts.manage'::text)))));

create or replace function private.require_list_keeper()
  returns void
  language plpgsql
  stable
  set search_path to ''
  AS $function$
begin
  if current_setting('role') <> 'service_role' then
    perform private.require_permission('voters.import');
  end if;
end;
$function$;

create or replace function private.require_permission (
  permission text,
  precinct uuid default null::uuid
)
  returns void
  language plpgsql
  stable
  security definer
  set search_path to ''
  AS $function$
begin
  perform private.require_user();
  if private.can(permission, precinct) then
    return;
  elsif 'captain' = any (private.roles_with(permission)) then
    raise sqlstate 'PT403' using message = 'Only staff and this precinct''s captains can do this.';
  end if;
  raise sqlstate 'PT403' using message = 'Only staff can do this.';
end;
$function$;

create or replace function private.roles_with (
  wanted text
)
  returns text[]
  language plpgsql
  stable
  set search_path to ''
  AS $function$
declare
  holders text[] := (select roles from private.permissions where permission = wanted);
begin
  if holders is null then
    raise exception 'There is no permission “%”.', wanted;
  end if;
  return holders;
end;
$function$;

create or replace function private.round_in (
  precinct uuid,
  named uuid
)
  returns private.rounds
  language plpgsql
  stable
  set search_path to ''
  AS $function$
declare
  round private.rounds;
begin
  perform private.require_permission('turf.manage', precinct);
  select * into round
  from private.rounds
  where id = named
    and (precinct_id is null or precinct_id = precinct);
  if not found then
    raise sqlstate 'PT404' using message = 'This precinct has no such round.';
  end if;
  return round;
end;
$function$;

create or replace function private.tell_staff_of_press()
  returns trigger
  language plpgsql
  security definer
  set search_path to ''
  AS $function$
declare
  staff_address text;
begin
  perform pg_advisory_xact_lock(hashtextextended('press inquiry', 0));
  for staff_address in
    select private.know_address(email)
    from public.profiles
    where user_id = any ((select private.users_who_can('inbox.manage'))::uuid[])
      and email_verified
  loop
    update private.messages
    set data = jsonb_build_object('count', (data ->> 'count')::integer + 1)
    where (kind, recipient, status) = ('press-inquiry', staff_address, 'waiting')
      and first_tried_at is null;
    continue when found;

    insert into private.messages (kind, recipient, data, due_at)
    select
      'press-inquiry', staff_address, '{"count": 1}',
      greatest(now(), max(coalesce(first_tried_at, settled_at)) + interval '1 hour')
    from private.messages
    where (kind, recipient) = ('press-inquiry', staff_address);
  end loop;
  return null;
end;
$function$;

create or replace function private.users_who_can (
  permission text
)
  returns uuid[]
  language plpgsql
  stable
  set search_path to ''
  AS $function$
declare
  holders text[] := private.roles_with(permission);
begin
  return array(
    select user_id
    from private.grants
    where role = any (holders)
      and precinct_id is null
  );
end;
$function$;

create or replace function public.appoint_captain (
  target_user_id uuid,
  target_precinct_id uuid default null::uuid,
  target_county text default null::text
)
  returns void
  language plpgsql
  security definer
  set search_path to ''
  AS $function$
declare
  is_verified boolean := (select email_verified from public.profiles where user_id = target_user_id);
  appointment public.precinct_captains;
begin
  perform private.require_permission('captains.manage');
  if num_nonnulls(target_precinct_id, target_county) <> 1 then
    raise sqlstate 'PT400' using message = 'Give either a precinct or a county.';
  elsif not exists (
    select from public.precincts where id = target_precinct_id or county = target_county
  ) then
    raise sqlstate 'PT404' using message = 'There is no such precinct or county.';
  elsif is_verified is null then
    raise sqlstate 'PT404' using message = 'There is no such account.';
  elsif not is_verified then
    raise sqlstate 'PT409' using message = 'They must verify their e-mail address first.';
  end if;

  insert into public.precinct_captains (user_id, precinct_id, county)
  values (target_user_id, target_precinct_id, target_county)
  on conflict do nothing
  returning * into appointment;

  if found then
    insert into public.audit_log (action, details)
    values ('captain_appointed', to_jsonb(appointment));
  end if;
end;
$function$;

create or replace function public.cancel_bulk_send (
  send_id uuid
)
  returns void
  language plpgsql
  security definer
  set search_path to ''
  AS $function$
begin
  perform private.require_permission('messages.send');
  -- Waits for a claim that is under way.
  perform from private.mail_state for update;
  update private.bulk_sends set cancelled_at = now() where id = send_id and cancelled_at is null;
  if not found then
    return;
  end if;

  perform private.settle_message(message.id, 'skipped', 'cancelled')
  from public.invitations as invitation
  join private.messages as message on message.invitation_id = invitation.id
  where bulk_send_id = send_id
    and first_tried_at is null;

  insert into public.audit_log (action, details)
  values ('bulk_invitations_cancelled', jsonb_build_object('id', send_id));
end;
$function$;

create or replace function public.choose_contact_precinct (
  target_contact_id uuid,
  target_precinct_id uuid
)
  returns void
  language plpgsql
  security definer
  set search_path to ''
  AS $function$
declare
  precinct uuid;
begin
  perform private.require_permission('contacts.manage');
  precinct := private.current_precinct(target_precinct_id);
  if precinct is null then
    raise sqlstate 'PT404' using message = 'The campaign''s map has no such precinct.';
  end if;
  perform private.lock_contacts(array[target_contact_id]);

  delete from private.contact_homes where contact_id = target_contact_id;
  update public.supporter_contacts
  set placement = 'chosen', precinct_id = precinct, met_precinct_id = precinct
  where id = target_contact_id;
end;
$function$;

create or replace function public.combine_events (
  kept_event_id uuid,
  other_event_id uuid
)
  returns void
  language plpgsql
  security definer
  set search_path to ''
  AS $function$
begin
  perform private.require_permission('events.manage');
  -- One at a time, or two events could each be combined into the other.
  perform pg_advisory_xact_lock(hashtextextended('combine events', 0));
  if (
    select count(*)
    from public.events
    where id in (kept_event_id, other_event_id)
      and combined_into is null
  ) <> 2 then
    raise sqlstate 'PT409' using message = 'Choose two events that are still apart.';
  end if;

  update public.events set combined_into = kept_event_id where other_event_id in (id, combined_into);
  insert into public.audit_log (action, details)
  values ('events_combined', jsonb_build_object('kept', kept_event_id, 'other', other_event_id));
end;
$function$;

create or replace function public.correct_contact_address (
  target_contact_id uuid,
  new_address text
)
  returns void
  language plpgsql
  security definer
  set search_path to ''
  AS $function$
begin
  perform private.require_permission('contacts.manage');
  if private.is_blank(new_address) is not false then
    raise sqlstate 'PT400' using message = 'Enter an address.';
  elsif char_length(new_address) > 300 then
    raise sqlstate 'PT400' using message = 'Enter an address of at most 300 characters.';
  end if;
  perform private.lock_contacts(array[target_contact_id]);

  update public.supporter_contacts
  set address = new_address, city = null, state = null, zip_code = null
  where id = target_contact_id;
end;
$function$;

create or replace function public.count_inbox()
  returns table (
    waiting integer,
    press_waiting integer
  )
  language plpgsql
  stable
  security definer
  set search_path to ''
  AS $function$
begin
  perform private.require_permission('inbox.manage');
  return query
  select count(*)::integer, count(*) filter (where kind = 'press')::integer
  from private.inbox
  where is_waiting;
end;
$function$;

create or replace function public.count_round (
  target_precinct_id uuid,
  criteria jsonb
)
  returns table (
    doors integer,
    people integer
  )
  language plpgsql
  stable
  security definer
  set search_path to ''
  AS $function$
begin
  perform private.require_permission('turf.manage', target_precinct_id);
  perform private.check_criteria(criteria);
  return query
  select count(*)::integer, coalesce(sum(cardinality(voter_ids)), 0)::integer
  from private.round_targets(target_precinct_id, criteria);
end;
$function$;

create or replace function public.count_subscribers()
  returns table (
    emails integer,
    texts integer
  )
  language plpgsql
  stable
  security definer
  set search_path to ''
  AS $function$
begin
  perform private.require_permission('messages.send');
  return query
  select
    count(*) filter (where channel = 'email')::integer,
    count(*) filter (where channel = 'text')::integer
  from private.subscribers;
end;
$function$;

create or replace function public.deactivate_user (
  target_user_id uuid,
  heir_id uuid default null::uuid
)
  returns void
  language plpgsql
  security definer
  set search_path to ''
  AS $function$
declare
  person public.profiles;
  handed_on integer;
begin
  perform private.begin_account_change('accounts.manage', target_user_id);
  person := private.account_of(target_user_id);
  if private.is_deactivated(target_user_id) then
    raise sqlstate 'PT409' using message = private.name_of(person) || ' has been deactivated already.';
  end if;
  perform private.keep_last_staff_member(person);

  -- An announcement's messages name no sender, so follow_deactivation does not reach them.
  perform public.stop_announcement(id)
  from private.announcements
  where created_by = target_user_id
    and id in (
      select announcement_id from private.announcement_backlog
      union all
      select announcement_id from private.messages where status = 'waiting'
    );

  update public.activists set is_active = false where user_id = target_user_id;
  if heir_id is not null then
    perform private.check_heir(heir_id);
    perform private.poke('person:' || heir_id);
  end if;

  update public.supporter_contacts
  set supporter_id = heir_id
  where supporter_id = target_user_id
    and not is_personal
    and archived_at is null;
  get diagnostics handed_on = row_count;
  perform private.hold_contacts_of(target_user_id);

  insert into public.audit_log (action, details)
  values ('person_deactivated', jsonb_build_object(
    'user_id', target_user_id, 'role', person.role, 'heir_id', heir_id, 'contacts', handed_on
  ));
end;
$function$;

create or replace function public.delete_quiz (
  quiz uuid
)
  returns void
  language plpgsql
  security definer
  set search_path to ''
  AS $function$
begin
  perform private.require_permission('quizzes.edit');
  delete from public.quizzes where id = quiz and edition is null;
  if exists (select from public.quizzes where id = quiz) then
    raise sqlstate 'PT409' using message =
      'A quiz that has been published can be withdrawn but not deleted, so that nobody loses points.';
  end if;
end;
$function$;

create or replace function public.dismiss_duplicate (
  one_id uuid,
  other_id uuid,
  is_dismissed boolean default true
)
  returns void
  language plpgsql
  security definer
  set search_path to ''
  AS $function$
declare
  low uuid := least(one_id, other_id);
  high uuid := greatest(one_id, other_id);
begin
  perform private.require_permission('contacts.manage');
  perform private.lock_contacts(array[one_id, other_id]);
  if low = high then
    raise sqlstate 'PT400' using message = 'Choose two contacts.';
  elsif is_dismissed then
    insert into private.dismissed_pairs values (low, high) on conflict do nothing;
  else
    delete from private.dismissed_pairs as pair where (pair.one_id, pair.other_id) = (low, high);
  end if;
end;
$function$;

create or replace function public.dismiss_quiet_phone (
  target_user_id uuid,
  target_device text
)
  returns void
  language plpgsql
  security definer
  set search_path to ''
  AS $function$
begin
  perform private.require_permission('accounts.manage');
  delete from private.devices
  where (user_id, device) = (target_user_id, target_device);
end;
$function$;

create or replace function public.erase_person (
  addresses text[],
  spared uuid[] default '{}'::uuid[],
  opt_out boolean default false
)
  returns void
  language plpgsql
  security definer
  set search_path to ''
  AS $function$
declare
  keys text[];
  hashes bytea[];
  is_repeat boolean;
  contacts uuid[];
  sent record;
  forms integer := 0;
  messages integer;
begin
  perform private.require_permission('people.erase');
  keys := private.checked_address_keys(addresses);
  spared := array_remove(coalesce(spared, '{}'), null);
  perform pg_advisory_xact_lock(hashtextextended('erasure', 0));

  hashes := array(select private.hash_secret(unnest(keys)));
  is_repeat := hashes <@ array(select address_hash from private.erased_addresses);
  insert into private.erased_addresses (address_hash)
  select unnest(hashes)
  on conflict (address_hash) do update
  set erased_at = now();

  contacts := array(
    select id
    from public.supporter_contacts
    where id = any ((select private.contacts_known_by(keys))::uuid[])
      and id <> all (spared)
    order by id
    for update
  );
  if opt_out then
    perform private.opt_out(key) from unnest(keys) as key;
  end if;
  messages := private.erase_messages(keys, contacts);
  perform private.erase_contacts(keys, contacts);

  for sent in select * from private.forms_known_by(keys) where id <> all (spared) loop
    execute format('delete from %s where id = $1', sent.form) using sent.id;
    forms := forms + 1;
  end loop;

  -- Nothing says whose an address in this cache is, so all of it goes.
  delete from private.geocodes where address_hash is not null;

  if not is_repeat or cardinality(contacts) + forms + messages > 0 then
    insert into public.audit_log (action, details)
    values ('person_erased', jsonb_build_object(
      'contacts', cardinality(contacts), 'forms', forms, 'messages', messages
    ));
  end if;
end;
$function$;

create or replace function public.erase_voter (
  voter uuid
)
  returns void
  language sql
  security definer
  set search_path to ''
  AS $function$
  select private.require_permission('people.erase');
  select private.erase_voter(voter);
$function$;

create or replace function public.export_contacts (
  after jsonb default null::jsonb,
  take integer default 1000
)
  returns jsonb
  language plpgsql
  security definer
  set search_path to ''
  set jit to 'off'
  AS $function$
declare
  total integer;
  page jsonb;
begin
  perform private.require_permission('people.export');
  if (take between 1 and 2000) is not true then
    raise sqlstate 'PT400' using message = 'A page of the export holds 1 to 2,000 rows.';
  end if;
  if after is null then
    select count(*) into total from public.supporter_contacts where archived_at is null;
    insert into public.audit_log (action, details)
    values ('contacts_exported', jsonb_build_object('contacts', total));
  end if;

  select coalesce(jsonb_agg(listed order by created_at desc, id desc), '[]')
  into page
  from (
    select
      contact.id,
      contact.created_at,
      contact_name,
      contact_email,
      contact_phone_number,
      contact.address,
      contact.status,
      precinct.name as precinct,
      precinct.county,
      private.name_of(owner) as owner_name,
      helper_name,
      do_not_contact or private.has_opted_out(contact_email) as do_not_contact
    from (
      select *
      from public.supporter_contacts
      where archived_at is null
        and (created_at, id) < (
          coalesce((after ->> 'created_at')::timestamptz, 'infinity'),
          coalesce((after ->> 'id')::uuid, 'ffffffff-ffff-ffff-ffff-ffffffffffff')
        )
      order by created_at desc, id desc
      limit take
    ) as contact
    left join public.profiles as owner on owner.user_id = contact.supporter_id
    left join public.precincts as precinct on precinct.id = contact.precinct_id
  ) as listed;

  return jsonb_build_object('rows', page, 'total', total, 'next', case
    when jsonb_array_length(page) = take
      then jsonb_build_object('created_at', page -> -1 -> 'created_at', 'id', page -> -1 -> 'id')
  end);
end;
$function$;

create or replace function public.export_visits (
  round uuid default null::uuid,
  after jsonb default null::jsonb,
  take integer default 1000
)
  returns jsonb
  language plpgsql
  security definer
  set search_path to ''
  set plan_cache_mode to 'force_custom_plan'
  set jit to 'off'
  AS $function$
declare
  total integer;
  page jsonb;
begin
  perform private.require_permission('people.export');
  if (take between 1 and 2000) is not true then
    raise sqlstate 'PT400' using message = 'A page of the export holds 1 to 2,000 visits.';
  end if;
  if after is null then
    select count(*) into total from private.visits_in(round);
    insert into public.audit_log (action, details)
    values ('visits_exported', jsonb_build_object(
      'visits', total, 'round', (select name from private.rounds where id = round)
    ));
  end if;

  select coalesce(jsonb_agg(listed order by visited_at, id), '[]')
  into page
  from (
    select
      visit.id, visited_at, result, support, left_literature, follow_ups, script_id, answers, note,
      voter_id is null as is_whole_door,
      house_number, street, unit, door.city, door.zip_code,
      precinct.name as precinct,
      precinct.county,
      turf.name as turf,
      walked.name as round_name,
      private.name_of(volunteer) as knocked_by,
      array(
        select jsonb_build_object(
          'regn_num', regn_num, 'van_id', van_id, 'first_name', voter.first_name, 'last_name', voter.last_name
        )
        from private.people_of(visit) as voter
        order by voter.last_name, voter.first_name, voter.id
      ) as people
    from (
      select *
      from private.visits_in(round)
      where (visited_at, id) > (
        coalesce((after ->> 'visited_at')::timestamptz, '-infinity'),
        coalesce((after ->> 'id')::uuid, '00000000-0000-0000-0000-000000000000')
      )
      order by visited_at, id
      limit take
    ) as visit
    join private.doors as door on door.id = visit.door_id
    left join public.precincts as precinct on precinct.id = door.precinct_id
    left join private.turfs as turf on turf.id = visit.turf_id
    left join private.rounds as walked on walked.id = turf.round_id
    left join public.profiles as volunteer on volunteer.user_id = visited_by
  ) as listed;

  return jsonb_build_object(
    'rows', page,
    'total', total,
    'scripts', array(
      select jsonb_build_object('id', id, 'version', version, 'opening', opening, 'questions', questions)
      from private.scripts
      where id in (select (value ->> 'script_id')::uuid from jsonb_array_elements(page))
    ),
    'next', case
      when jsonb_array_length(page) = take
        then jsonb_build_object('visited_at', page -> -1 -> 'visited_at', 'id', page -> -1 -> 'id')
    end
  );
end;
$function$;

create or replace function public.find_volunteers (
  target_precinct_id uuid,
  search text
)
  returns table (
    user_id uuid,
    name text,
    email text,
    is_verified boolean
  )
  language plpgsql
  stable
  security definer
  set search_path to ''
  AS $function$
#variable_conflict use_column
declare
  typed text := lower(btrim(left(coalesce(search, ''), 254)));
  sees_everyone boolean := private.can('accounts.read');
begin
  perform private.require_permission('turf.manage', target_precinct_id);
  return query
  with nearby as (
    select auth.uid() as user_id
    union
    select user_id from public.activists where precinct_id = target_precinct_id
    union
    select user_id from private.captaincies where precinct_id = target_precinct_id
    union
    select user_id
    from private.turf_assignments
    join private.turfs as turf on turf.id = turf_id
    where precinct_id = target_precinct_id
    union
    select referred.user_id
    from public.referrals
    join public.activists as referrer on referrer.id = referrer_id
    join public.activists as referred on referred.id = referred_id
    where referrer.user_id = auth.uid()
  )
  select user_id, private.name_of_volunteer(person), shown.email, email_verified
  from public.profiles as person
  join public.activists using (user_id)
  left join lateral (
    select person.email where sees_everyone or lower(person.email) = typed
  ) as shown on true
  where is_active
    and (user_id in (select user_id from nearby) or typed <> '' and shown.email is not null)
    and true = all (
      select strpos(lower(concat_ws(' ', first_name, last_name, shown.email)), word) > 0
      from string_to_table(typed, ' ') as word
    )
  order by email_verified desc, first_name, last_name, user_id
  limit 20;
end;
$function$;

create or replace function public.find_voters (
  search text,
  skip integer default 0,
  take integer default 25
)
  returns table (
    id uuid,
    name text,
    address text,
    voter_id text,
    visits integer
  )
  language plpgsql
  stable
  security definer
  set search_path to ''
  set plan_cache_mode to 'force_custom_plan'
  set jit to 'off'
  AS $function$
declare
  patterns text[];
begin
  perform private.require_permission('voters.read');
  perform private.check_page(skip, take);
  patterns := private.word_patterns(search);
  if patterns = '{}' then
    return;
  end if;

  return query
  select
    voter.id, private.name_of_voter(voter), private.address_of(door), coalesce(regn_num, van_id),
    (select count(*)::integer from private.visits_about(voter.id))
  from (
    select listed.*
    from private.voters as listed, lateral (select private.name_of_voter(listed)) as named (written)
    where btrim(search) in (regn_num, van_id)
      -- Folding is slow, and few names need it.
      or case
        when octet_length(written) > char_length(written) or written like '%''%' then private.fold(written)
        else lower(written)
      end like all (patterns)
    order by last_name, first_name, listed.id
    offset skip
    limit take
  ) as voter
  join private.doors as door on door.id = voter.door_id
  order by last_name, first_name, voter.id;
end;
$function$;

create or replace function public.get_active_precincts_count()
  returns integer
  language plpgsql
  stable
  security definer
  set search_path to ''
  AS $function$
begin
  perform private.require_permission('figures.read');
  return (select count(*) from private.precinct_activity() where status = 'active');
end;
$function$;

create or replace function public.get_audit_log (
  first_row integer,
  row_count integer,
  actions text[] default null::text[]
)
  returns table (
    id bigint,
    action text,
    details jsonb,
    names jsonb,
    done_by text,
    done_at timestamp with time zone
  )
  language plpgsql
  stable
  security definer
  set search_path to ''
  AS $function$
begin
  perform private.require_permission('audit_log.read');
  return query
  select
    entry.id, entry.action, entry.details, private.names_in(entry.details), private.name_of(person),
    entry.done_at
  from (
    select *
    from public.audit_log as logged
    where actions is null or logged.action = any (actions)
    order by logged.done_at desc, logged.id desc
    offset greatest(first_row, 0)
    limit least(greatest(row_count, 1), 100)
  ) as entry
  left join public.profiles as person on person.user_id = entry.done_by
  order by entry.done_at desc, entry.id desc;
end;
$function$;

create or replace function public.get_bulk_sends()
  returns table (
    id uuid,
    sender_name text,
    precincts integer,
    counties text[],
    target_status text,
    created_at timestamp with time zone,
    cancelled_at timestamp with time zone,
    left_out jsonb,
    is_paused boolean,
    waiting bigint,
    sent bigint,
    failed bigint,
    skipped bigint
  )
  language plpgsql
  stable
  security definer
  set search_path to ''
  AS $function$
begin
  perform private.require_permission('messages.send');
  return query
  select
    send.id, private.name_of(sender), send.precincts, send.counties, send.target_status,
    send.created_at, send.cancelled_at, send.left_out, is_supporter_mail_paused, progress.*
  from private.bulk_sends as send
  left join public.profiles as sender on sender.user_id = send.sent_by
  cross join private.mail_state
  cross join lateral (
    select
      count(*) filter (where status = 'queued'),
      count(*) filter (where status = 'sent'),
      count(*) filter (where status = 'failed'),
      count(*) filter (where status in ('skipped', 'opted_out'))
    from public.invitations
    where bulk_send_id = send.id
  ) as progress
  where send.id in (
    (select latest.id from private.bulk_sends as latest order by latest.created_at desc limit 10)
    union
    select bulk_send_id from public.invitations where status = 'queued'
  )
  order by send.created_at desc;
end;
$function$;

create or replace function public.get_contacts_by_precinct (
  target_precinct_ids uuid[]
)
  returns table (
    contact_id uuid,
    precinct_id uuid,
    contact_name text,
    contact_email text,
    status text,
    last_contact timestamp with time zone
  )
  language plpgsql
  stable
  security definer
  set search_path to ''
  AS $function$
begin
  perform private.require_permission('contacts.manage');
  return query
  select
    id, contact.precinct_id, contact.contact_name, contact.contact_email, contact.status,
    greatest(invited_at, last_reminded_at, last_outreach_at)
  from private.counted_contacts as contact
  where contact.precinct_id = any (target_precinct_ids)
  order by created_at desc, id;
end;
$function$;

create or replace function public.get_door_results (
  round uuid default null::uuid
)
  returns jsonb
  language plpgsql
  stable
  security definer
  set search_path to ''
  set plan_cache_mode to 'force_custom_plan'
  set jit to 'off'
  set work_mem to '64MB'
  AS $function$
begin
  perform private.require_permission('figures.read');
  return (
    with knocked as (
      select precinct_id, count(*) as knocked, count(*) filter (where is_canvassed) as canvassed
      from (
        select door_id, bool_or(result = 'canvassed') as is_canvassed
        from private.visits_in(round)
        group by door_id
      ) as visited
      join private.doors as door on door.id = door_id
      group by precinct_id
    ),
    supporting as (
      select precinct_id, array[
        count(*) filter (where support = 1), count(*) filter (where support = 2),
        count(*) filter (where support = 3), count(*) filter (where support = 4),
        count(*) filter (where support = 5)
      ] as support
      from (
        select distinct on (coalesce(voter_id, door_id)) door_id, support
        from private.visits_in(round)
        where support is not null
        order by coalesce(voter_id, door_id), visited_at desc, id
      ) as latest
      join private.doors as door on door.id = door_id
      group by precinct_id
    )
    select coalesce(jsonb_agg(jsonb_build_object(
      'precinct', case
        when precinct.id is not null
          then jsonb_build_object('id', precinct.id, 'name', name, 'county', county)
      end,
      'knocked', knocked,
      'canvassed', canvassed,
      'support', coalesce(support, '{0,0,0,0,0}')
    )), '[]')
    from knocked
    left join supporting on array[supporting.precinct_id] = array[knocked.precinct_id] -- Null matches null.
    left join public.precincts as precinct on precinct.id = knocked.precinct_id
  );
end;
$function$;

create or replace function public.get_duplicates (
  list text,
  skip integer default 0,
  take integer default 25
)
  returns jsonb
  language plpgsql
  stable
  security definer
  set search_path to ''
  AS $function$
begin
  perform private.require_permission('contacts.manage');
  perform private.check_page(skip, take);
  return to_jsonb(array(
    select jsonb_build_array(private.staff_contact(one_id), private.staff_contact(other_id))
    from private.listed_pairs(list, skip, take)
  ));
end;
$function$;

create or replace function public.get_event_results()
  returns table (
    event_id uuid,
    event_type text,
    location text,
    starts_on date,
    ends_on date,
    combined bigint,
    total_contacts bigint,
    invites_sent bigint,
    conversions bigint,
    helpers jsonb
  )
  language plpgsql
  stable
  security definer
  set search_path to ''
  AS $function$
begin
  perform private.require_permission('figures.read');
  return query
  select
    kept.id, kept.event_type, kept.location, min(part.starts_on), max(part.ends_on), count(*) - 1,
    coalesce(sum(contacts), 0)::bigint,
    coalesce(sum(invited), 0)::bigint,
    coalesce(sum(joined), 0)::bigint,
    to_jsonb(array(
      select jsonb_build_object('name', min(helper_name collate "C"), 'contacts', count(*))
      from private.counted_contacts as contact
      where helper_name is not null
        and contact.event_id in (select id from public.events where kept.id in (id, combined_into))
      group by lower(helper_name)
      order by count(*) desc, lower(helper_name)
    ))
  from public.events as part
  join public.events as kept on kept.id = coalesce(part.combined_into, part.id)
  left join (
    select
      contact.event_id,
      count(*) as contacts,
      count(*) filter (where status <> 'imported') as invited,
      count(*) filter (where status = 'joined') as joined
    from private.counted_contacts as contact
    group by contact.event_id
  ) as tally on tally.event_id = part.id
  group by kept.id
  order by min(part.starts_on) desc, kept.location, kept.id;
end;
$function$;

create or replace function public.get_held_contact_groups()
  returns table (
    user_id uuid,
    name text,
    contacts integer
  )
  language plpgsql
  stable
  security definer
  set search_path to ''
  AS $function$
begin
  perform private.require_permission('contacts.manage');
  return query
  select person.user_id, private.name_of(person), held.contacts
  from (
    select supporter_id, count(*)::integer as contacts
    from private.contacts_with_staff
    group by supporter_id
  ) as held
  left join public.profiles as person on person.user_id = held.supporter_id
  order by 2, 1;
end;
$function$;

create or replace function public.get_held_contacts (
  first_row integer,
  row_count integer,
  former_owner_id uuid default null::uuid
)
  returns table (
    id uuid,
    contact_name text,
    reach text,
    source text,
    created_at timestamp with time zone
  )
  language plpgsql
  stable
  security definer
  set search_path to ''
  AS $function$
begin
  perform private.require_permission('contacts.manage');
  return query
  select
    contact.id,
    contact.contact_name,
    concat_ws(' · ', contact.contact_email, contact.contact_phone_number, contact.address),
    contact.source,
    contact.created_at
  from private.contacts_with_staff as held
  join public.supporter_contacts as contact on contact.id = held.id
  where held.supporter_id is not distinct from former_owner_id
  order by contact.created_at desc, contact.id
  offset greatest(first_row, 0)
  limit least(greatest(row_count, 1), 100);
end;
$function$;

create or replace function public.get_held_visit_groups()
  returns table (
    user_id uuid,
    name text,
    visits integer
  )
  language plpgsql
  stable
  security definer
  set search_path to ''
  AS $function$
begin
  perform private.require_permission('doors.review');
  return query
  select person.user_id, private.name_of(person), held.visits
  from (select visited_by, count(*)::integer as visits from private.held_visits group by visited_by) as held
  left join public.profiles as person on person.user_id = visited_by
  order by 2, 1;
end;
$function$;

create or replace function public.get_held_visits (
  first_row integer,
  row_count integer,
  volunteer_id uuid default null::uuid
)
  returns table (
    id uuid,
    address text,
    person text,
    result text,
    support smallint,
    follow_ups text[],
    note text,
    visited_at timestamp with time zone
  )
  language plpgsql
  stable
  security definer
  set search_path to ''
  AS $function$
begin
  perform private.require_permission('doors.review');
  return query
  select
    held.id, private.address_of(door), private.name_of_voter(voter), held.result, held.support,
    held.follow_ups, held.note, held.visited_at
  from private.held_visits as held
  join private.doors as door on door.id = held.door_id
  left join private.voters as voter on voter.id = held.voter_id
  where visited_by is not distinct from volunteer_id
  order by held.visited_at desc, held.id
  offset greatest(first_row, 0)
  limit least(greatest(row_count, 1), 100);
end;
$function$;

create or replace function public.get_markings (
  first_row integer,
  row_count integer
)
  returns table (
    id integer,
    file_name text,
    tag text,
    voters integer,
    marked_at timestamp with time zone,
    is_taken_back boolean
  )
  language plpgsql
  stable
  security definer
  set search_path to ''
  AS $function$
begin
  perform private.require_permission('voters.import');
  return query
  select marking.id, marking.file_name, marking.tag, marking.voters, marking.marked_at, taken_back_at is not null
  from private.markings as marking
  order by marking.id desc
  offset greatest(first_row, 0)
  limit least(greatest(row_count, 1), 100);
end;
$function$;

create or replace function public.get_people (
  search text,
  among text,
  first_row integer,
  row_count integer
)
  returns table (
    user_id uuid,
    name text,
    email text,
    email_verified boolean,
    role text,
    is_active boolean,
    is_captain boolean,
    campaign_contacts integer,
    personal_contacts integer,
    created_at timestamp with time zone,
    last_synced_at timestamp with time zone
  )
  language plpgsql
  stable
  security definer
  set search_path to ''
  AS $function$
#variable_conflict use_column
begin
  perform private.require_permission('accounts.read');
  if char_length(search) > 200 then
    raise sqlstate 'PT400' using message = 'A search can have at most 200 characters.';
  end if;

  return query
  with everyone as (
    select
      user_id, private.name_of(person) as name, email, email_verified, role, is_active, created_at,
      user_id in (select user_id from public.precinct_captains) as is_captain,
      lower(concat_ws(' ', first_name, last_name, email, phone)) as searched
    from public.profiles as person
    join public.activists using (user_id)
  ),
  page as (
    select *
    from everyone
    where case among
        when 'active' then is_active
        when 'staff' then role = 'staff'
        when 'captains' then is_captain
        when 'deactivated' then not is_active
        else true
      end
      and not exists (
        select from string_to_table(lower(search), ' ') as word where strpos(searched, word) = 0
      )
    order by lower(name), user_id
    offset greatest(first_row, 0)
    limit least(greatest(row_count, 1), 100)
  )
  select
    user_id, name, email, email_verified, role, is_active, is_captain, owned.campaign, owned.personal,
    created_at,
    (select max(last_synced_at) from private.devices where devices.user_id = page.user_id)
  from page
  cross join lateral (
    select
      count(*) filter (where not is_personal)::integer as campaign,
      count(*) filter (where is_personal)::integer as personal
    from public.supporter_contacts
    where supporter_id = page.user_id
      and archived_at is null
  ) as owned
  order by lower(name), user_id;
end;
$function$;

create or replace function public.get_precinct_contacts (
  target_precinct_id uuid
)
  returns jsonb
  language plpgsql
  stable
  set search_path to ''
  AS $function$
begin
  perform private.require_permission('contacts.manage', target_precinct_id);
  return (
    select coalesce(jsonb_agg(to_jsonb(contact) - 'sync_stamp'), '[]')
    from private.contacts_as_shown as contact
    where precinct_id = target_precinct_id
  );
end;
$function$;

create or replace function public.get_precinct_labels (
  is_all boolean,
  first_row integer,
  row_count integer
)
  returns table (
    id integer,
    county text,
    precinct text,
    city text,
    zip_code text,
    precinct_id uuid,
    matched_by text,
    doors integer
  )
  language plpgsql
  stable
  security definer
  set search_path to ''
  AS $function$
begin
  perform private.require_permission('voters.import');
  return query
  select
    label.id, label.county, label.precinct, label.city, label.zip_code,
    label.precinct_id, label.matched_by, counted.doors::integer
  from private.precinct_labels as label
  join (
    select
      label_id,
      count(*) as doors,
      count(*) filter (where door.precinct_id is null) as unplaced,
      count(*) filter (where longitude is null) as unlocated
    from private.listed_doors as door
    group by label_id
  ) as counted on label_id = label.id
  where is_all or unplaced > 0 or label.matched_by = 'zip_code' and unlocated > 0
  order by unplaced desc, label.county, label.precinct, label.city, label.id
  offset greatest(first_row, 0)
  limit least(greatest(row_count, 1), 100);
end;
$function$;

create or replace function public.get_precinct_organizing_stats()
  returns table (
    precinct_id uuid,
    pctid_txt text,
    precinct_name text,
    county_name text,
    activity_status text,
    total_activists bigint,
    total_contacts bigint,
    invites_sent bigint,
    pending_invites bigint,
    conversions bigint,
    conversion_rate integer,
    last_activity timestamp with time zone,
    precinct_manager text
  )
  language plpgsql
  stable
  security definer
  set search_path to ''
  AS $function$
begin
  perform private.require_permission('figures.read');
  return query
  select
    here.id, here.pctid_txt, here.name, here.county, private.activity_status(activists, contacts),
    activists, contacts, pending + joined, pending, joined,
    coalesce(private.percent(joined, contacts), 0), here.last_activity, captains.names
  from private.precinct_figures as here
  left join (
    select captaincy.precinct_id, string_agg(distinct private.name_of(profile), ', ') as names
    from private.captaincies as captaincy
    join public.profiles as profile using (user_id)
    group by captaincy.precinct_id
  ) as captains on captains.precinct_id = here.id
  order by here.county, here.name, here.id;
end;
$function$;

create or replace function public.get_precinct_organizing_summary()
  returns table (
    active_activists bigint,
    staff_members bigint,
    recent_signups bigint,
    total_precincts bigint,
    active_precincts integer,
    precinct_coverage integer,
    total_contacts bigint,
    invites_sent bigint,
    pending_invites bigint,
    conversions bigint,
    conversion_rate integer
  )
  language plpgsql
  stable
  security definer
  set search_path to ''
  AS $function$
begin
  perform private.require_permission('figures.read');
  active_activists := (select count(*) from public.activists where is_active);
  total_precincts := (select count(*) from public.precincts);
  active_precincts := public.get_active_precincts_count();
  precinct_coverage := coalesce(private.percent(active_precincts, total_precincts), 0);

  select
    count(*) filter (where role = 'staff'),
    count(*) filter (where created_at >= now() - interval '168 hours')
  into staff_members, recent_signups
  from public.profiles;

  select count(*), count(*) filter (where status = 'invited'), count(*) filter (where status = 'joined')
  into total_contacts, pending_invites, conversions
  from private.counted_contacts;

  invites_sent := pending_invites + conversions;
  conversion_rate := coalesce(private.percent(conversions, total_contacts), 0);
  return next;
end;
$function$;

create or replace function public.get_quiet_phones (
  first_row integer,
  row_count integer
)
  returns table (
    user_id uuid,
    device text,
    kind text,
    last_synced_at timestamp with time zone,
    days_quiet integer,
    name text,
    email text,
    phone text,
    is_active boolean,
    has_synced_elsewhere boolean
  )
  language plpgsql
  stable
  security definer
  set search_path to ''
  AS $function$
declare
  lately constant timestamptz := now() - interval '3 days';
begin
  perform private.require_permission('accounts.read');
  return query
  select
    quiet.user_id,
    quiet.device,
    quiet.kind,
    quiet.last_synced_at,
    extract(day from now() - quiet.last_synced_at)::integer,
    private.name_of(person),
    person.email,
    person.phone,
    activist.is_active,
    exists (
      select
      from private.devices as other
      where other.user_id = quiet.user_id
        and other.last_synced_at >= lately
    )
  from private.devices as quiet
  join public.profiles as person on person.user_id = quiet.user_id
  join public.activists as activist on activist.user_id = quiet.user_id
  where quiet.last_synced_at < lately
  order by quiet.last_synced_at, quiet.user_id, quiet.device
  offset greatest(first_row, 0)
  limit least(greatest(row_count, 1), 100);
end;
$function$;

create or replace function public.get_restore_notice()
  returns table (
    restored_at timestamp with time zone,
    restored_to text,
    is_carried_over boolean,
    waiting integer
  )
  language plpgsql
  stable
  security definer
  set search_path to ''
  AS $function$
begin
  perform private.require_permission('messages.manage');
  return query
  select
    held_since,
    latest.details ->> 'restored_to',
    latest.details ->> 'known_until' is not null,
    (select count(*) from private.messages where status = 'waiting')::integer
      + (select count(*) from private.announcement_backlog)::integer
  from private.mail_state, lateral (
    select details from public.audit_log where action = 'database_restored' order by id desc limit 1
  ) as latest
  where held_since is not null;
end;
$function$;

create or replace function public.get_rounds (
  target_precinct_id uuid
)
  returns jsonb
  language plpgsql
  stable
  security definer
  set search_path to ''
  AS $function$
begin
  perform private.require_permission('turf.manage', target_precinct_id);
  return jsonb_build_object(
    'rounds', array(
      select jsonb_build_object('id', id, 'name', name, 'criteria', criteria, 'precinct_id', precinct_id)
      from private.rounds as round
      where precinct_id is null or precinct_id = target_precinct_id
      order by
        (
          select max(created_at)
          from private.turfs
          where round_id = round.id and precinct_id = target_precinct_id and ended_at is null
        ) desc nulls last,
        created_at desc
    ),
    'tags', array(
      select distinct unnest(tags)
      from private.voters
      join private.doors on doors.id = door_id
      where precinct_id = target_precinct_id
      order by 1
    ),
    -- New boundaries can take all its doors away, and leave it the turfs that were cut from them.
    'has_doors', exists (select from private.doors where precinct_id = target_precinct_id)
      or exists (select from private.turfs where precinct_id = target_precinct_id)
  );
end;
$function$;

create or replace function public.get_signups_by_day (
  day_starts timestamp with time zone[]
)
  returns table (
    day_start timestamp with time zone,
    members bigint,
    contacts bigint
  )
  language plpgsql
  stable
  security definer
  set search_path to ''
  AS $function$
begin
  perform private.require_permission('figures.read');
  if cardinality(day_starts) > 366 or array_position(day_starts, null) is not null then
    raise sqlstate 'PT400' using message = 'Give the starts of at most 366 days.';
  end if;
  return query
  select days.start, coalesce(joined.count, 0), coalesce(added.count, 0)
  from unnest(day_starts) with ordinality as days (start, place)
  left join (
    select width_bucket(created_at, day_starts) as place, count(*)
    from public.profiles
    group by 1
  ) as joined using (place)
  left join (
    select width_bucket(created_at, day_starts) as place, count(*)
    from private.counted_contacts
    where created_at >= day_starts[1]
    group by 1
  ) as added using (place)
  order by days.place;
end;
$function$;

create or replace function public.get_supporter_mail_state()
  returns table (
    is_paused boolean,
    waiting integer
  )
  language plpgsql
  stable
  security definer
  set search_path to ''
  AS $function$
begin
  perform private.require_permission('messages.manage');
  return query
  select
    is_supporter_mail_paused,
    (select count(*)::integer from private.messages where status = 'waiting' and is_from_supporter)
  from private.mail_state;
end;
$function$;

create or replace function public.get_top_activists_performance (
  limit_count integer default 5
)
  returns table (
    user_id uuid,
    name text,
    contacts_added integer,
    points integer
  )
  language plpgsql
  stable
  security definer
  set search_path to ''
  AS $function$
begin
  perform private.require_permission('figures.read');
  return query
  select profile.user_id, private.name_of(profile), contacts, score
  from private.impact_scores
  join public.profiles as profile using (user_id)
  join public.activists using (user_id)
  where is_active
    and score > 0
  order by score desc, profile.user_id
  limit greatest(limit_count, 0);
end;
$function$;

create or replace function public.get_top_precincts_performance (
  limit_count integer default 5
)
  returns table (
    precinct_id uuid,
    name text,
    county text,
    total_activity bigint,
    growth_rate integer
  )
  language plpgsql
  stable
  security definer
  set search_path to ''
  AS $function$
begin
  perform private.require_permission('figures.read');
  return query
  select id, here.name, here.county, contacts + (pending + joined) + joined as activity, here.growth_rate
  from private.precinct_figures as here
  where contacts > 0
  order by activity desc, id
  limit greatest(limit_count, 0);
end;
$function$;

create or replace function public.get_turf_precincts()
  returns jsonb
  language plpgsql
  stable
  security definer
  set search_path to ''
  AS $function$
begin
  perform private.require_permission('voters.read');
  return to_jsonb(array(
    select jsonb_build_object(
      'id', id, 'name', name, 'county', county, 'doors', coalesce(doors, 0), 'turfs', coalesce(turfs, 0)
    )
    from (select precinct_id, count(*) as doors from private.doors group by precinct_id) as listed
    full join (
      select precinct_id, count(*) as turfs from private.turfs where ended_at is null group by precinct_id
    ) as cut using (precinct_id)
    join public.precincts on id = precinct_id
  ));
end;
$function$;

create or replace function public.get_user_verification_status (
  user_id_param uuid
)
  returns table (
    email_verified boolean,
    verification_sent_at timestamp with time zone,
    reminder_count integer,
    pending_contacts_count integer,
    seconds_until_resend integer
  )
  language plpgsql
  stable
  security definer
  set search_path to ''
  AS $function$
begin
  if user_id_param is distinct from private.require_user() then
    perform private.require_permission('accounts.read');
  end if;

  return query
  select
    person.email_verified,
    person.email_verification_sent_at,
    person.verification_reminder_count,
    (
      select count(*)::integer
      from public.supporter_contacts
      where supporter_id = person.user_id
        and contact_verification_status = 'pending_user_verification'
        and archived_at is null
    ),
    private.seconds_until_resend(person)
  from public.profiles as person
  where person.user_id = user_id_param;
end;
$function$;

create or replace function public.get_voter_imports (
  first_row integer,
  row_count integer
)
  returns table (
    id uuid,
    file_name text,
    last_line integer,
    added integer,
    updated integer,
    unchanged integer,
    skipped integer,
    warned integer,
    started_at timestamp with time zone,
    finished_at timestamp with time zone
  )
  language plpgsql
  stable
  security definer
  set search_path to ''
  AS $function$
begin
  perform private.require_permission('voters.import');
  return query
  select
    run.id, run.file_name, run.last_line, run.added, run.updated, run.unchanged,
    run.skipped, run.warned, run.started_at, run.finished_at
  from private.voter_imports as run
  order by run.started_at desc, run.id
  offset greatest(first_row, 0)
  limit least(greatest(row_count, 1), 100);
end;
$function$;

create or replace function public.get_waiting_for_staff()
  returns table (
    press_inquiries integer,
    inquiries integer,
    applications integer,
    unplaced_contacts integer,
    held_contacts integer,
    held_visits integer
  )
  language plpgsql
  stable
  security definer
  set search_path to ''
  AS $function$
begin
  perform private.require_permission('figures.read');
  select press_waiting, waiting
  into press_inquiries, inquiries
  from public.count_inbox();

  applications := (select count(*) from public.precinct_captain_applications where status = 'pending');
  unplaced_contacts := (
    select count(*)
    from public.supporter_contacts
    where placement in ('po_box', 'rural_route', 'not_found', 'outside')
      and archived_at is null
  );
  held_contacts := (select count(*) from private.contacts_with_staff);
  held_visits := (select count(*) from private.held_visits);
  return next;
end;
$function$;

create or replace function public.get_walked_rounds()
  returns jsonb
  language plpgsql
  stable
  security definer
  set search_path to ''
  AS $function$
begin
  perform private.require_permission('figures.read');
  return to_jsonb(array(
    select jsonb_build_object('id', id, 'name', name)
    from private.rounds as round
    where exists (
      select
      from private.turfs as turf
      join private.visits on turf_id = turf.id
      where round_id = round.id
    )
    order by created_at desc, id
  ));
end;
$function$;

create or replace function public.hand_on_contacts (
  heir_id uuid,
  former_owner_id uuid default null::uuid
)
  returns integer
  language plpgsql
  security definer
  set search_path to ''
  AS $function$
declare
  contact_ids uuid[];
begin
  perform private.begin_account_change('contacts.manage', former_owner_id);
  perform private.check_heir(heir_id);

  contact_ids := array(
    select id
    from private.contacts_with_staff
    where supporter_id is not distinct from former_owner_id
    limit 5000
  );
  if cardinality(contact_ids) = 0 then
    raise sqlstate 'PT409' using message = 'These contacts have been handed on already.';
  end if;

  update public.supporter_contacts set supporter_id = heir_id where id = any (contact_ids);
  perform private.release_contacts(contact_ids);

  insert into public.audit_log (action, details)
  values ('contacts_handed_on', jsonb_build_object(
    'user_id', former_owner_id, 'heir_id', heir_id, 'contacts', cardinality(contact_ids)
  ));
  perform private.poke('person:' || heir_id);
  return cardinality(contact_ids);
end;
$function$;

create or replace function public.invite_contacts (
  inviter uuid,
  contact_ids uuid[],
  kind text,
  words text,
  quiz uuid default null::uuid
)
  returns jsonb
  language plpgsql
  security definer
  set search_path to ''
  AS $function$
declare
  sender public.profiles;
  contact public.supporter_contacts;
  wanted public.invitations;
  listed uuid;
  addresses text[] := '{}';
  obstacle text;
  accepted integer := 0;
  left_out jsonb := '[]';
begin
  perform private.require_active(inviter);
  select * into sender from public.profiles where user_id = inviter;
  select kind, words, quiz into wanted.kind, wanted.message, wanted.quiz_id;

  for listed in select distinct unnest(contact_ids) loop
    select *
    into contact
    from public.supporter_contacts
    where id = listed
      and archived_at is null
      and (
        supporter_id = inviter
        or public.user_can(inviter, 'contacts.manage', precinct_id)
        or is_open_to_captain and public.user_can(inviter, 'contacts.work_shared', precinct_id)
      );

    obstacle := case
      when contact.id is null then 'not_a_contact'
      when private.address_key(contact.contact_email) = any (addresses) then 'same_address'
      else private.try_invitation(sender, contact, wanted)
    end;

    if obstacle is null then
      accepted := accepted + 1;
      addresses := addresses || private.address_key(contact.contact_email);
    else
      left_out := left_out || jsonb_build_object(
        'name', coalesce(contact.contact_name, listed::text),
        'email', coalesce(contact.contact_email, ''),
        'reason', obstacle
      );
    end if;
  end loop;

  return private.invite_reply(sender, accepted, left_out);
end;
$function$;

create or replace function public.lift_do_not_walk (
  door uuid
)
  returns void
  language plpgsql
  security definer
  set search_path to ''
  AS $function$
begin
  perform private.require_permission('doors.review');
  perform from private.doors where id = door for no key update;
  if not exists (select from private.closed_doors where door_id = door) then
    return;
  end if;

  update private.do_not_walk as mark
  set
    door_id = case when mark.door_id = door then voter.door_id else mark.door_id end,
    voter_id = case when mark.door_id = door then voter.id end
  from private.voters as voter
  where voter.id = mark.voter_id
    and door in (mark.door_id, voter.door_id);
  delete from private.do_not_walk where door_id = door;
  perform private.resend_doors(array[door]);

  insert into public.audit_log (action, details)
  values ('do_not_walk_lifted', jsonb_build_object(
    'address', (select private.address_of(lifted) from private.doors as lifted where id = door)
  ));
end;
$function$;

create or replace function public.link_contacts (
  one_id uuid,
  other_id uuid
)
  returns void
  language plpgsql
  security definer
  set search_path to ''
  AS $function$
declare
  members uuid[];
begin
  perform private.require_permission('contacts.manage');
  perform private.lock_contacts(array[one_id, other_id]);
  if (
    select count(distinct coalesce(supporter_id::text, '')) < 2
    from public.supporter_contacts
    where id in (one_id, other_id)
  ) then
    raise sqlstate 'PT409' using message = 'These contacts have the same owner. Merge them instead.';
  end if;

  perform private.lock_links();
  members := private.linked_with(array[one_id, other_id]);
  if exists (
    select
    from private.dismissed_pairs as pair
    where pair.one_id = any (members)
      and pair.other_id = any (members)
  ) then
    raise sqlstate 'PT409' using message =
      'That would link two contacts who were found to be two people. Restore them under Dismissed first.';
  end if;
  if other_id <> all (private.linked_with(array[one_id])) then
    perform private.group_contacts(members);
    insert into public.audit_log (action, details)
    values ('contacts_linked', jsonb_build_object('contact_id', one_id, 'other_id', other_id));
  end if;
end;
$function$;

create or replace function public.list_announcements (
  first_row integer,
  row_count integer
)
  returns table (
    id uuid,
    subject text,
    content text,
    text_content text,
    emails integer,
    texts integer,
    sent integer,
    waiting integer,
    is_stopped boolean,
    author_name text,
    created_at timestamp with time zone
  )
  language plpgsql
  stable
  security definer
  set search_path to ''
  AS $function$
begin
  perform private.require_permission('messages.send');
  return query
  select
    listed.id, words ->> 'subject', words ->> 'content', words ->> 'text',
    listed.emails, listed.texts, listed.sent,
    (select count(*)::integer from private.announcement_backlog where announcement_id = listed.id)
      + (
        select count(*)::integer
        from private.messages
        where announcement_id = listed.id
          and status = 'waiting'
      ),
    stopped_at is not null,
    private.name_of(author),
    listed.created_at
  from private.announcements as listed
  left join public.profiles as author on author.user_id = listed.created_by
  order by listed.created_at desc, listed.id
  offset greatest(first_row, 0)
  limit least(greatest(row_count, 0), 1000);
end;
$function$;

create or replace function public.list_do_not_walk (
  search text default ''::text,
  skip integer default 0,
  take integer default 25
)
  returns jsonb
  language plpgsql
  stable
  security definer
  set search_path to ''
  set plan_cache_mode to 'force_custom_plan'
  set jit to 'off'
  AS $function$
declare
  patterns text[];
begin
  perform private.require_permission('doors.review');
  perform private.check_page(skip, take);
  patterns := private.word_patterns(search);

  return to_jsonb(array(
    select jsonb_build_object(
      'door_id', door.id,
      'address', private.address_of(door),
      'people', people,
      'asked_at', private.iso_time(asked_at),
      'note', visit.note,
      'recorded_by', private.name_of(volunteer)
    )
    from (
      select distinct on (door_id) * from private.closed_doors order by door_id, asked_at desc
    ) as closed
    join private.doors as door on door.id = closed.door_id
    cross join lateral (
      select string_agg(private.name_of_voter(voter), ', ' order by last_name, first_name) as people
      from private.voters as voter
      where door_id = door.id
    ) as living
    left join private.visits as visit on visit.id = visit_id
    left join public.profiles as volunteer on volunteer.user_id = visited_by
    where patterns = '{}'
      or private.fold(concat_ws(' ', private.address_of(door), address_key, people)) like all (patterns)
    order by asked_at desc, door.id
    offset skip
    limit take
  ));
end;
$function$;

create or replace function public.list_inbox (
  of_kind text default ''::text,
  of_status text default ''::text,
  of_owner text default ''::text,
  skip integer default 0,
  take integer default 25
)
  returns table (
    form text,
    kind text,
    id uuid,
    created_at timestamp with time zone,
    status text,
    owner_id uuid,
    owner_name text,
    is_waiting boolean,
    fields jsonb
  )
  language plpgsql
  stable
  security definer
  set search_path to ''
  set plan_cache_mode to 'force_custom_plan'
  AS $function$
begin
  perform private.require_permission('inbox.manage');
  -- The page is chosen first, so that only its rows are turned into JSON.
  return query
  select
    item.form, item.kind, item.id, item.created_at, item.status, item.owner_id,
    private.name_of(owner), item.is_waiting, jsonb_strip_nulls(item.fields)
  from (
    select listed.form, listed.id
    from private.inbox as listed
    where coalesce(of_kind, '') in ('', listed.kind)
      and (coalesce(of_status, '') in ('', listed.status) or of_status = 'waiting' and listed.is_waiting)
      and coalesce(of_owner, '') in ('', coalesce(listed.owner_id::text, 'nobody'))
    order by listed.created_at desc, listed.id desc
    offset greatest(skip, 0)
    limit least(greatest(take, 1), 100)
  ) as page
  cross join lateral (
    select *
    from private.inbox as whole
    where (whole.form, whole.id) = (page.form, page.id)
    limit 1
  ) as item
  left join public.profiles as owner on owner.user_id = item.owner_id
  order by item.created_at desc, item.id desc;
end;
$function$;

create or replace function public.list_messages (
  first_row integer,
  row_count integer,
  wanted_state text default null::text,
  wanted_channel text default null::text,
  search text default null::text
)
  returns table (
    id uuid,
    kind text,
    channel text,
    recipient text,
    state text,
    reason text,
    attempts integer,
    created_at timestamp with time zone,
    next_try_at timestamp with time zone
  )
  language plpgsql
  stable
  security definer
  set search_path to ''
  set plan_cache_mode to 'force_custom_plan'
  AS $function$
declare
  part text;
begin
  perform private.require_permission('messages.manage');
  if char_length(search) > 254 then
    raise sqlstate 'PT400' using message = 'A search can have at most 254 characters.';
  end if;
  part := case
    when search ~ '^[ ()+.0-9-]+$' then private.address_key(regexp_replace(search, '^ *\+1', ''))
    else lower(btrim(search) collate "C")
  end;

  return query
  select
    message.id, message.kind, message.channel, message.recipient,
    private.message_state(message.status, message.delivered_at),
    case
      when message.status <> 'waiting' or released.id is not null then message.reason
      when held_since is not null then 'held_after_restore'
      when message.is_from_supporter and is_supporter_mail_paused then 'paused'
      else 'sender_unverified'
    end,
    message.attempts, message.created_at,
    case when released.due_at > now() then released.due_at end
  from (
    select *
    from private.messages as stored
    where (wanted_state is null or private.message_state(stored.status, stored.delivered_at) = wanted_state)
      and (wanted_channel is null or stored.channel = wanted_channel)
      and (part is null or strpos(stored.recipient, part) > 0)
    order by stored.created_at desc, stored.id
    offset greatest(first_row, 0)
    limit least(greatest(row_count, 0), 1000)
  ) as message
  left join private.released_messages as released on released.id = message.id
  cross join private.mail_state
  order by message.created_at desc, message.id;
end;
$function$;

create or replace function public.list_quizzes()
  returns table (
    id uuid,
    quiz_title text,
    difficulty_level text,
    is_active boolean,
    was_published boolean,
    questions integer,
    taken_by integer,
    fault text
  )
  language plpgsql
  stable
  security definer
  set search_path to ''
  AS $function$
begin
  perform private.require_permission('quizzes.edit');
  return query
  select
    quiz.id, quiz.quiz_title, quiz.difficulty_level, quiz.is_active, quiz.edition is not null,
    (select count(*)::integer from public.quiz_questions where quiz_id = quiz.id),
    (select count(distinct user_id)::integer from public.user_quiz_attempts where quiz_id = quiz.id),
    private.quiz_fault(quiz.id)
  from public.quizzes as quiz
  order by quiz.position, quiz.created_at;
end;
$function$;

create or replace function public.list_scripts (
  skip integer default 0,
  take integer default 25
)
  returns jsonb
  language plpgsql
  stable
  security definer
  set search_path to ''
  AS $function$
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
      'created_at', private.iso_time(script.created_at)
    )
    from private.scripts as script
    left join public.profiles as writer on writer.user_id = written_by
    order by version desc
    offset skip
    limit take
  ));
end;
$function$;

create or replace function public.list_team_invitations (
  first_row integer,
  row_count integer
)
  returns table (
    id uuid,
    recipient text,
    role text,
    state text,
    message_state text,
    reason text,
    inviter_name text,
    created_at timestamp with time zone,
    expires_at timestamp with time zone
  )
  language plpgsql
  stable
  security definer
  set search_path to ''
  AS $function$
begin
  perform private.require_permission('accounts.manage');
  return query
  select
    code.id,
    message.recipient,
    code.role,
    case
      when code.used_at is not null then 'accepted'
      when code.revoked_at is not null then 'revoked'
      when code.expires_at <= now() then 'expired'
      else 'open'
    end,
    private.message_state(message.status, message.delivered_at),
    message.reason,
    private.name_of(inviter),
    code.created_at,
    code.expires_at
  from private.invitation_codes as code
  left join private.messages as message on message.id = code.message_id
  left join public.profiles as inviter on inviter.user_id = code.invited_by
  where code.created_at > now() - interval '30 days'
  order by code.created_at desc, code.id
  offset greatest(first_row, 0)
  limit least(greatest(row_count, 0), 1000);
end;
$function$;

create or replace function public.match_precinct_label (
  label_id integer,
  precinct_id uuid default null::uuid
)
  returns void
  language plpgsql
  security definer
  set search_path to ''
  AS $function$
declare
  chosen uuid := private.current_precinct(precinct_id);
  label constant integer := label_id;
begin
  perform private.require_permission('voters.import');
  perform private.lock_voter_list();
  update private.precinct_labels
  set precinct_id = chosen, matched_by = case when chosen is not null then 'staff' end
  where id = label;
  if not found or chosen is null and precinct_id is not null then
    raise sqlstate 'PT404' using message = 'That label or that precinct is no longer there.';
  end if;

  perform private.match_labels(array[label]);
  perform private.place_doors(array(select id from private.doors as door where door.label_id = label));
end;
$function$;

create or replace function public.merge_contacts (
  kept_id uuid,
  merged_id uuid,
  taken text[] default '{}'::text[]
)
  returns void
  language plpgsql
  security definer
  set search_path to ''
  AS $function$
declare
  kept public.supporter_contacts;
  merged public.supporter_contacts;
  members uuid[];
begin
  perform private.require_permission('contacts.manage');
  if kept_id = merged_id then
    raise sqlstate 'PT400' using message = 'Choose two contacts.';
  end if;

  -- A repeat waits here for the first, and finds it done.
  perform from public.supporter_contacts where id in (kept_id, merged_id) order by id for update;
  if exists (select from private.former_contacts where (id, successor_id) = (merged_id, kept_id)) then
    return;
  end if;
  perform private.lock_contacts(array[kept_id, merged_id]);

  select * into kept from public.supporter_contacts where id = kept_id;
  select * into merged from public.supporter_contacts where id = merged_id;
  if kept.supporter_id is distinct from merged.supporter_id then
    raise sqlstate 'PT409' using message = 'These contacts have different owners. Link them instead.';
  elsif kept.converted_user_id <> merged.converted_user_id then
    raise sqlstate 'PT409' using message =
      'Each has joined with an account of their own: they are two people.';
  end if;

  perform private.lock_links();
  members := private.linked_with(array[kept_id, merged_id]);
  perform private.merge_into(kept, merged, coalesce(taken, '{}'));
  delete from public.supporter_contacts where id = merged_id;
  perform private.group_contacts(members);

  insert into private.former_contacts (id, successor_id)
  values (merged_id, kept_id)
  on conflict (id) do update
  set successor_id = kept_id;
  insert into public.audit_log (action, details)
  values ('contacts_merged', jsonb_build_object('contact_id', kept_id, 'merged_id', merged_id));
end;
$function$;

create or replace function public.order_quizzes (
  ids uuid[]
)
  returns void
  language plpgsql
  security definer
  set search_path to ''
  AS $function$
begin
  perform private.require_permission('quizzes.edit');
  perform pg_advisory_xact_lock(hashtextextended('quiz list', 0));
  update public.quizzes
  set position = wanted.place
  from (
    select id, row_number() over (order by array_position(ids, id), position, created_at) as place
    from public.quizzes
  ) as wanted
  where wanted.id = quizzes.id
    and wanted.place <> quizzes.position;
end;
$function$;

create or replace function public.pause_supporter_mail (
  paused boolean
)
  returns void
  language plpgsql
  security definer
  set search_path to ''
  AS $function$
begin
  if not (private.can('messages.manage') or current_setting('role') = 'service_role') then
    raise sqlstate 'PT403' using message = 'Only staff can pause the mail.';
  end if;
  update private.mail_state
  set is_supporter_mail_paused = paused
  where is_supporter_mail_paused <> paused;
  if found then
    insert into public.audit_log (action, details)
    values (case when paused then 'supporter_mail_paused' else 'supporter_mail_resumed' end, '{}');
  end if;
end;
$function$;

create or replace function public.preview_erasure (
  addresses text[]
)
  returns jsonb
  language plpgsql
  stable
  security definer
  set search_path to ''
  AS $function$
declare
  keys text[];
  contacts uuid[];
begin
  perform private.require_permission('people.erase');
  keys := private.checked_address_keys(addresses);
  contacts := private.contacts_known_by(keys);

  return jsonb_build_object(
    'records', array(
      select to_jsonb(held)
      from (
        select
          id, case when archived_at is null then 'contact' else 'archived_contact' end as kind,
          contact_name as name, contact_email as email, contact_phone_number as phone,
          private.staff_contact(id) ->> 'owner_name' as owner_name
        from public.supporter_contacts
        where id = any (contacts)
        union all
        select
          id, replace(form::text, 'public.', ''),
          coalesce(fields ->> 'name', (fields ->> 'first_name') || ' ' || (fields ->> 'last_name')),
          fields ->> 'email', fields ->> 'phone', null
        from private.forms_known_by(keys)
      ) as held
      order by name, kind, id
    ),
    'consents', (select count(*) from public.contact_consents where contact_id = any (contacts)),
    'edits', (select count(*) from public.contact_history where contact_id = any (contacts)),
    'messages', cardinality(private.messages_to(keys, contacts)),
    'has_opted_out', exists (select from unnest(keys) as key where private.has_opted_out(key)),
    'has_account', exists (select from public.profiles where private.address_key(email) = any (keys))
  );
end;
$function$;

create or replace function public.preview_precinct_invites (
  precinct_ids uuid[],
  target_status text default 'imported'::text
)
  returns table (
    reason text,
    contacts bigint
  )
  language plpgsql
  stable
  security definer
  set search_path to ''
  AS $function$
begin
  perform private.require_permission('messages.send');
  perform private.check_target_status(target_status);
  return query
  select obstacle, count(*)
  from private.bulk_audience(private.current_precincts(precinct_ids), target_status)
  group by obstacle
  order by count(*) desc, obstacle;
end;
$function$;

create or replace function public.queue_announcement (
  sender uuid,
  kind text,
  recipients text[],
  content jsonb
)
  returns integer
  language plpgsql
  security definer
  set search_path to ''
  AS $function$
begin
  if not public.user_can(sender, 'messages.send') then
    raise sqlstate 'PT403' using message = 'Only staff can write to the campaign''s list.';
  end if;
  perform private.require_verified_sender(sender);

  return (
    select count(private.queue_email(kind, address, content, sender))
    from (select distinct private.address_key(unnest(recipients)) as address) as listed
    where private.has_consent(address)
      and not private.has_opted_out(address)
      and not private.has_bounced(address)
  );
end;
$function$;

create or replace function public.reactivate_user (
  target_user_id uuid
)
  returns void
  language plpgsql
  security definer
  set search_path to ''
  AS $function$
begin
  perform private.begin_account_change('accounts.manage', target_user_id);
  perform private.account_of(target_user_id);
  if not private.is_deactivated(target_user_id) then
    return;
  end if;

  update public.activists set is_active = true where user_id = target_user_id;
  perform private.release_contacts(
    array(select id from public.supporter_contacts where supporter_id = target_user_id)
  );
  insert into public.audit_log (action, details)
  values ('person_reactivated', jsonb_build_object('user_id', target_user_id));
  perform private.poke('person:' || target_user_id);
end;
$function$;

create or replace function public.remove_article (
  article_id uuid
)
  returns void
  language plpgsql
  security definer
  set search_path to ''
  AS $function$
begin
  perform private.require_permission('content.edit');
  delete from public.news_articles where id = article_id;
end;
$function$;

create or replace function public.resume_mail_after_restore()
  returns boolean
  language plpgsql
  security definer
  set search_path to ''
  AS $function$
begin
  if not (private.can('messages.manage') or current_setting('role') = 'service_role') then
    raise sqlstate 'PT403' using message = 'Only staff can resume the mail.';
  end if;
  update private.mail_state set held_since = null where held_since is not null;
  if not found then
    return false;
  end if;
  insert into public.audit_log (action, details)
  values ('mail_resumed_after_restore', jsonb_build_object('by_command', auth.uid() is null));
  return true;
end;
$function$;

create or replace function public.revoke_captain (
  target_user_id uuid,
  target_precinct_id uuid default null::uuid,
  target_county text default null::text
)
  returns void
  language plpgsql
  security definer
  set search_path to ''
  AS $function$
declare
  appointment public.precinct_captains;
begin
  perform private.require_permission('captains.manage');
  delete from public.precinct_captains
  where (user_id, precinct_id, county)
    is not distinct from (target_user_id, target_precinct_id, target_county)
  returning * into appointment;

  if not found then
    raise sqlstate 'PT404' using message = 'They hold no such appointment.';
  end if;
  insert into public.audit_log (action, details)
  values ('captain_revoked', to_jsonb(appointment));
end;
$function$;

create or replace function public.revoke_team_invitation (
  invitation_id uuid
)
  returns void
  language plpgsql
  security definer
  set search_path to ''
  AS $function$
begin
  perform private.require_permission('accounts.manage');
  perform from private.open_invitation_codes where id = invitation_id for update;
  if found then
    perform private.revoke_invitation_codes(array[invitation_id]);
    insert into public.audit_log (action, details)
    values ('team_invitation_revoked', jsonb_build_object('invitation_id', invitation_id));
  elsif exists (select from private.invitation_codes where id = invitation_id and used_at is not null) then
    raise sqlstate 'PT409' using message =
      'This invitation has been accepted already. You can change their role under People.';
  end if;
end;
$function$;

create or replace function public.save_article (
  article_id uuid,
  title text,
  url text,
  publication_name text,
  featured_quote text,
  published_date date default null::date
)
  returns void
  language plpgsql
  security definer
  set search_path to ''
  AS $function$
#variable_conflict use_variable
begin
  perform private.require_permission('content.edit');
  if article_id is null then
    raise sqlstate 'PT400' using message = 'An article needs an id.';
  end if;
  perform pg_advisory_xact_lock(hashtextextended('article ' || article_id, 0));

  update public.news_articles
  set (title, url, publication_name, featured_quote, published_date) =
    (title, url, publication_name, featured_quote, published_date)
  where id = article_id;
  if not found then
    insert into public.news_articles (id, title, url, publication_name, featured_quote, published_date)
    values (article_id, title, url, publication_name, featured_quote, published_date);
  end if;
end;
$function$;

create or replace function public.save_quiz (
  quiz uuid,
  content jsonb,
  edit uuid,
  seen uuid default null::uuid,
  publish boolean default false
)
  returns void
  language plpgsql
  security definer
  set search_path to ''
  AS $function$
declare
  stored public.quizzes;
begin
  perform private.require_permission('quizzes.edit');
  call private.check_text('Title', content ->> 'quiz_title', 120, true);
  call private.check_text('Description', content ->> 'description', 500, false);
  if quiz is null or edit is null then
    raise sqlstate 'PT400' using message = 'A quiz and its edit each need an id.';
  elsif coalesce(content ->> 'difficulty_level', '') not in ('easy', 'medium', 'hard') then
    raise sqlstate 'PT400' using message = 'The difficulty is easy, medium or hard.';
  elsif jsonb_typeof(content -> 'questions') is distinct from 'array' then
    raise sqlstate 'PT400' using message = 'A quiz needs a list of questions.';
  elsif jsonb_array_length(content -> 'questions') > 30 then
    raise sqlstate 'PT400' using message = 'A quiz holds at most 30 questions.';
  end if;

  perform pg_advisory_xact_lock(hashtextextended('quiz list', 0));
  select * into stored from public.quizzes where id = quiz for no key update;
  if found and stored.revision not in (edit, coalesce(seen, edit)) then
    raise sqlstate 'PT409' using message = 'Someone else has saved this quiz since you began.';
  elsif not found and (select count(*) from public.quizzes) >= 500 then
    raise sqlstate 'PT400' using message = 'A campaign holds at most 500 quizzes.';
  end if;

  -- It is withdrawn while its questions change, so that no half of it becomes an edition.
  insert into public.quizzes (id, quiz_title, description, difficulty_level, revision, position)
  values (
    quiz,
    content ->> 'quiz_title',
    coalesce(content ->> 'description', ''),
    content ->> 'difficulty_level',
    edit,
    (select coalesce(max(position), 0) + 1 from public.quizzes)
  )
  on conflict (id) do update
  set (quiz_title, description, difficulty_level, revision, is_active) =
    (excluded.quiz_title, excluded.description, excluded.difficulty_level, excluded.revision, false);

  delete from public.quiz_questions where quiz_id = quiz;
  perform private.add_question(quiz, question, place)
  from jsonb_array_elements(content -> 'questions') with ordinality as listed (question, place);

  if publish or stored.is_active then
    perform public.set_quiz_published(quiz, true);
  end if;
end;
$function$;

create or replace function public.save_round (
  target_round_id uuid,
  round_name text,
  round_criteria jsonb,
  target_precinct_id uuid default null::uuid
)
  returns void
  language plpgsql
  security definer
  set search_path to ''
  AS $function$
begin
  perform private.require_permission('turf.manage', target_precinct_id);
  perform private.check_criteria(round_criteria);
  if target_round_id is null or round_name is null or private.is_blank(round_name)
    or char_length(round_name) > 60
  then
    raise sqlstate 'PT400' using message = 'A round needs an id, and a name of at most 60 characters.';
  elsif private.current_precinct(target_precinct_id) is distinct from target_precinct_id then
    raise sqlstate 'PT404' using message = 'There is no such precinct.';
  elsif exists (
    select
    from private.rounds
    where lower(name) = lower(round_name)
      and id <> target_round_id
      and (precinct_id is null or precinct_id = target_precinct_id)
  ) then
    raise sqlstate 'PT409' using message = 'There is already a round with that name.';
  end if;

  insert into private.rounds as earlier (id, name, criteria, precinct_id)
  values (target_round_id, round_name, round_criteria, target_precinct_id)
  on conflict (id) do update
  set name = excluded.name, criteria = excluded.criteria
  where earlier.precinct_id is not distinct from excluded.precinct_id;
  if not found then
    raise sqlstate 'PT403' using message = 'That round is not this precinct''s to change.';
  end if;
end;
$function$;

create or replace function public.save_script (
  content jsonb,
  seen integer
)
  returns integer
  language plpgsql
  security definer
  set search_path to ''
  AS $function$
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

  insert into private.scripts (version, opening, questions) values (latest + 1, content ->> 'opening', asked);
  return latest + 1;
end;
$function$;

create or replace function public.search_contacts (
  search text default ''::text,
  with_status text default null::text,
  with_owner uuid default null::uuid,
  in_precinct uuid default null::uuid,
  skip integer default 0,
  take integer default 25
)
  returns jsonb
  language plpgsql
  stable
  security definer
  set search_path to ''
  set jit to 'off'
  AS $function$
declare
  filtered constant text := $sql$
    select id, created_at, contact_name, contact_email, contact_phone_number
    from public.supporter_contacts
    where archived_at is null
      and ($2 is null or status = $2)
      and ($3 is null or supporter_id = $3)
      and ($4 is null or precinct_id = $4)
  $sql$;
  matches constant text := 'private.search_words(contact_name, contact_email, contact_phone_number) @@ $1';
  newest constant text := 'order by created_at desc, id desc';
  wanted tsquery;
  attempt text;
  page uuid[];
begin
  perform private.require_permission('contacts.manage', in_precinct);
  perform private.check_page(skip, take);
  if char_length(search) > 254 then
    raise sqlstate 'PT400' using message = 'A search holds at most 254 characters.';
  end if;
  wanted := private.search_query(search);

  -- A common word fills its page from the newest few, and a rare one is quick by the index. Left to
  -- choose, Postgres may take a rare word for a common one and read every row: `offset 0` forbids it.
  foreach attempt in array case
    when wanted is null then array[filtered]
    else array[
      format('select * from (%s %s limit 1000) as latest where %s', filtered, newest, matches),
      format('%s and %s offset 0', filtered, matches)
    ]
  end loop
    execute format('select array(select id from (%s) as found %s offset $5 limit $6)', attempt, newest)
    into page
    using wanted, with_status, with_owner, in_precinct, skip, take;
    exit when cardinality(page) = take;
  end loop;

  return to_jsonb(array(select private.staff_contact(id) from unnest(page) as id));
end;
$function$;

create or replace function public.search_profiles (
  words text[]
)
  returns table (
    user_id uuid,
    first_name text,
    last_name text,
    email text,
    email_verified boolean
  )
  language plpgsql
  stable
  set search_path to ''
  AS $function$
begin
  perform private.require_permission('accounts.read');
  return query
  select person.user_id, person.first_name, person.last_name, person.email, person.email_verified
  from public.profiles as person
  where not private.is_deactivated(person.user_id) and (
    select bool_and(
      strpos(lower(concat_ws(' ', person.first_name, person.last_name, person.email)), lower(word)) > 0
    )
    from unnest(words) as word
  )
  order by person.last_name, person.first_name
  limit 8;
end;
$function$;

create or replace function public.send_announcement (
  announcement_id uuid,
  subject text,
  content text default null::text,
  text_content text default null::text
)
  returns integer
  language plpgsql
  security definer
  set search_path to ''
  AS $function$
declare
  made private.announcements;
begin
  perform private.require_permission('messages.send');
  perform private.require_verified_sender(auth.uid());
  if num_nulls(announcement_id, subject, coalesce(content, text_content)) > 0
    or private.is_blank(subject) or private.is_blank(content) or private.is_blank(text_content)
  then
    raise sqlstate 'PT400' using message = 'Write a subject, and an e-mail or a text.';
  elsif char_length(subject) > 200 or char_length(content) > 10000 or char_length(text_content) > 320 then
    raise sqlstate 'PT400' using message =
      'A subject can have 200 characters, an e-mail 10,000 and a text 320.';
  end if;

  insert into private.announcements (id, words)
  values (announcement_id, jsonb_build_object('subject', subject, 'content', content, 'text', text_content))
  on conflict do nothing;
  if not found then
    return (select emails + texts from private.announcements where id = announcement_id);
  end if;

  with listed as (
    insert into private.announcement_backlog (announcement_id, channel, address)
    select announcement_id, channel, address
    from private.subscribers
    where case channel when 'email' then content else text_content end is not null
    returning channel
  )
  update private.announcements
  set (emails, texts) = (
    select count(*) filter (where channel = 'email'), count(*) filter (where channel = 'text') from listed
  )
  where id = announcement_id
  returning * into made;
  if made.emails + made.texts = 0 then
    raise sqlstate 'PT409' using message = 'Nobody has agreed to get this yet.';
  end if;

  perform private.feed_announcements();
  insert into public.audit_log (action, details)
  values (
    'announcement_sent',
    jsonb_build_object('announcement_id', made.id, 'emails', made.emails, 'texts', made.texts)
  );
  return made.emails + made.texts;
end;
$function$;

create or replace function public.separate_events (
  kept_event_id uuid
)
  returns void
  language plpgsql
  security definer
  set search_path to ''
  AS $function$
begin
  perform private.require_permission('events.manage');
  update public.events set combined_into = null where combined_into = kept_event_id;
  if found then
    insert into public.audit_log (action, details)
    values ('events_separated', jsonb_build_object('kept', kept_event_id));
  end if;
end;
$function$;

create or replace function public.set_quiz_published (
  quiz uuid,
  is_published boolean
)
  returns void
  language plpgsql
  security definer
  set search_path to ''
  AS $function$
declare
  fault text;
begin
  perform private.require_permission('quizzes.edit');
  perform from public.quizzes where id = quiz for no key update;
  if not found then
    raise sqlstate 'PT404' using message = 'This quiz has been deleted.';
  end if;

  fault := private.quiz_fault(quiz);
  if is_published and fault is not null then
    raise sqlstate 'PT400' using message = fault;
  end if;
  update public.quizzes
  set is_active = is_published
  where id = quiz
    and is_active <> is_published;
end;
$function$;

create or replace function public.set_user_role (
  target_user_id uuid,
  new_role text
)
  returns void
  language plpgsql
  security definer
  set search_path to ''
  AS $function$
declare
  person public.profiles;
begin
  perform private.begin_account_change('accounts.manage', target_user_id);
  person := private.account_of(target_user_id);
  if new_role is null or new_role not in ('activist', 'staff') then
    raise sqlstate 'PT400' using message = 'The role must be staff or activist.';
  elsif new_role = person.role then
    return;
  elsif private.is_deactivated(target_user_id) then
    raise sqlstate 'PT409' using message = 'Their account is deactivated. Reactivate it first.';
  elsif new_role = 'staff' and not person.email_verified then
    raise sqlstate 'PT409' using message = 'They must verify their e-mail address first.';
  end if;
  perform private.keep_last_staff_member(person);

  update public.profiles set role = new_role where user_id = target_user_id;
  insert into public.audit_log (action, details)
  values ('role_changed', jsonb_build_object('user_id', target_user_id, 'role', new_role));
  perform private.poke('person:' || target_user_id);
end;
$function$;

create or replace function public.settle_held_visits (
  accept boolean,
  seen integer,
  volunteer_id uuid default null::uuid
)
  returns integer
  language plpgsql
  security definer
  set search_path to ''
  AS $function$
declare
  ids uuid[];
begin
  perform private.begin_account_change('doors.review', volunteer_id);
  ids := array(select id from private.held_visits where visited_by is not distinct from volunteer_id);
  if accept is null then
    raise sqlstate 'PT400' using message = 'Choose whether to accept these visits.';
  elsif ids = '{}' then
    raise sqlstate 'PT409' using message = 'These visits have been accepted or discarded already.';
  elsif cardinality(ids) is distinct from seen then
    raise sqlstate 'PT409' using message = 'These visits have changed. Look them over again.';
  end if;
  ids := ids[:2000];

  with settled as (
    delete from private.held_visits where id = any (ids) returning *
  )
  insert into private.visits
  select * from settled where accept order by visited_at
  on conflict do nothing;

  insert into public.audit_log (action, details)
  values ('held_visits_settled', jsonb_build_object(
    'user_id', volunteer_id, 'visits', cardinality(ids), 'is_accepted', accept
  ));
  return cardinality(ids);
end;
$function$;

create or replace function public.stop_announcement (
  announcement_id uuid
)
  returns void
  language plpgsql
  security definer
  set search_path to ''
  AS $function$
begin
  perform private.require_permission('messages.send');
  -- The dispatchers' lock, so that none is feeding it to the outbox meanwhile.
  perform from private.mail_state for update;
  update private.announcements set stopped_at = now() where id = announcement_id and stopped_at is null;
  if not found then
    return;
  end if;

  delete from private.announcement_backlog as backlog
  where backlog.announcement_id = stop_announcement.announcement_id;
  perform private.settle_message(id, 'skipped', 'stopped')
  from private.messages as message
  where message.announcement_id = stop_announcement.announcement_id
    and status = 'waiting'
    and first_tried_at is null;
  insert into public.audit_log (action, details)
  values ('announcement_stopped', jsonb_build_object('announcement_id', announcement_id));
end;
$function$;

create or replace function public.tally_script (
  script uuid
)
  returns table (
    question integer,
    choice integer,
    answers integer
  )
  language plpgsql
  stable
  security definer
  set search_path to ''
  set jit to 'off'
  set work_mem to '32MB'
  AS $function$
begin
  perform private.require_permission('figures.read');
  return query
  with latest as (
    select distinct on (coalesce(voter_id, door_id)) visit.answers as given
    from private.visits as visit
    where script_id = script
      and visit.answers::text ~ '\d'
    order by coalesce(voter_id, door_id), visited_at desc, id
  )
  select place::integer - 1, chosen::integer, sum(people)::integer
  from (select given, count(*) as people from latest group by given) as alike,
    jsonb_array_elements_text(given) with ordinality as answer (chosen, place)
  where chosen is not null
  group by 1, 2
  order by 1, 2;
end;
$function$;

create or replace function public.unlink_contact (
  target_contact_id uuid
)
  returns void
  language plpgsql
  security definer
  set search_path to ''
  AS $function$
declare
  rest uuid[];
begin
  perform private.require_permission('contacts.manage');
  perform private.lock_contacts(array[target_contact_id]);
  perform private.lock_links();

  rest := array_remove(private.linked_with(array[target_contact_id]), target_contact_id);
  if cardinality(rest) > 0 then
    perform private.group_contacts(array[target_contact_id]);
    perform private.group_contacts(rest);
    insert into public.audit_log (action, details)
    values ('contact_unlinked', jsonb_build_object('contact_id', target_contact_id));
  end if;
end;
$function$;

create or replace function public.update_inbox_item (
  item_form text,
  item_id uuid,
  changes jsonb
)
  returns void
  language plpgsql
  security definer
  set search_path to ''
  AS $function$
declare
  source regclass;
  new_owner uuid;
  changed integer;
begin
  perform private.require_permission('inbox.manage');
  if changes ? 'status' and coalesce(changes ->> 'status', '') not in ('new', 'in_progress', 'done') then
    raise sqlstate 'PT400' using message = 'A status is new, in_progress or done.';
  end if;

  if changes ->> 'owner_id' is not null then
    -- Held, so that they cannot leave the staff between this check and the update.
    select user_id
    into new_owner
    from public.profiles
    where user_id::text = changes ->> 'owner_id'
    for share;
    if not found or not public.user_can(new_owner, 'inbox.manage') then
      raise sqlstate 'PT400' using message = 'Only a staff member can own an item.';
    end if;
  end if;

  select listed
  into source
  from private.inbox_tables() as listed
  where split_part(listed::text, '.', 2) = item_form;
  if not found then
    raise sqlstate 'PT400' using message = 'There is no such form.';
  end if;

  execute format(
    'update %1$s set %2$I = coalesce($2, %2$I), owner_id = case when $3 then $4 else owner_id end
    where id = $1',
    source,
    private.inbox_status_column(source)
  )
  using item_id, changes ->> 'status', changes ? 'owner_id', new_owner;
  get diagnostics changed = row_count;
  if changed = 0 then
    raise sqlstate 'PT404' using message = 'This item has been erased.';
  end if;
exception when unique_violation then
  raise sqlstate 'PT409' using message = 'They have asked again since, and that item is still open.';
end;
$function$;

create or replace function public.user_can (
  target_user_id uuid,
  permission text,
  precinct uuid default null::uuid
)
  returns boolean
  language plpgsql
  stable
  security definer
  set search_path to ''
  AS $function$
declare
  holders text[] := private.roles_with(permission);
begin
  return exists (
    select
    from private.grants
    where user_id = target_user_id
      and role = any (holders)
      and (precinct_id is null or precinct_id = precinct)
  );
end;
$function$;

create or replace procedure private.open_public_form (
  IN form regclass,
  IN columns text
)
  language plpgsql
  set search_path to ''
  AS $procedure$
begin
  execute format($sql$
    alter table %1$s enable row level security;
    grant all on %1$s to service_role;
    grant select on %1$s to authenticated;
    grant insert (id, email, website, %2$s) on %1$s to anon, authenticated;

    create policy "anyone sends a form, as new"
    on %1$s
    for insert to anon, authenticated
    with check (status = 'new');

    create policy "staff read what forms collect"
    on %1$s
    for select to authenticated
    using ((select private.can('inbox.manage')));

    create trigger guard_public_form
    before insert on %1$s
    for each row execute function private.guard_public_form();
  $sql$, form, columns);
end;
$procedure$;

create view "private"."grants" with (security_invoker=true) AS  SELECT profiles.user_id,
    profiles.role,
    NULL::uuid AS precinct_id
   FROM public.profiles
  WHERE (profiles.role = 'staff'::text)
UNION ALL
 SELECT captaincies.user_id,
    'captain'::text AS role,
    captaincies.precinct_id
   FROM private.captaincies;

create view "private"."permissions" with (security_invoker=true) AS  SELECT permission,
    roles
   FROM ( VALUES ('accounts.manage'::text,'{staff}'::text[]), ('accounts.read'::text,'{staff}'::text[]), ('audit_log.read'::text,'{staff}'::text[]), ('captains.manage'::text,'{staff}'::text[]), ('command_center.open'::text,'{staff}'::text[]), ('contacts.manage'::text,'{staff}'::text[]), ('contacts.work_shared'::text,'{staff,captain}'::text[]), ('content.edit'::text,'{staff}'::text[]), ('doors.review'::text,'{staff}'::text[]), ('events.manage'::text,'{staff}'::text[]), ('figures.read'::text,'{staff}'::text[]), ('inbox.manage'::text,'{staff}'::text[]), ('messages.manage'::text,'{staff}'::text[]), ('messages.send'::text,'{staff}'::text[]), ('people.erase'::text,'{staff}'::text[]), ('people.export'::text,'{staff}'::text[]), ('precincts.manage'::text,'{staff,captain}'::text[]), ('quizzes.edit'::text,'{staff}'::text[]), ('scripts.edit'::text,'{staff}'::text[]), ('turf.manage'::text,'{staff,captain}'::text[]), ('voters.import'::text,'{staff}'::text[]), ('voters.read'::text,'{staff}'::text[])) listed(permission, roles);

create policy "people read their own activist record, and staff read all" on "public"."activists"
  for select
  to "authenticated"
  using
    (((user_id = ( select auth.uid() as uid)) or ( select private.can('accounts.read'::text) as
    can)));

create policy "staff read the log" on "public"."audit_log"
  for select
  to "authenticated"
  using (( select private.can('audit_log.read'::text) as can));

create policy "staff read what forms collect" on "public"."business_card_contacts"
  for select
  to "authenticated"
  using (( select private.can('inbox.manage'::text) as can));

create policy "whoever reads a contact reads its consent" on "public"."contact_consents"
  for select
  to "authenticated"
  using (((exists ( select
   from public.supporter_contacts contact
  where
    ((contact.id = contact_consents.contact_id) AND (private.address_key(contact_consents.address) =
    private.address_key(
        CASE contact_consents.channel
            when 'email'::text THEN contact.contact_email
            ELSE contact.contact_phone_number
        end))))) or private.may_read_past_of(contact_id)));

create policy "a contact's past is not shared along with it" on "public"."contact_history"
  for select
  to "authenticated"
  using (private.may_read_past_of(contact_id));

create policy "a contact's interests are not shared along with it" on "public"."contact_interests"
  for select
  to "authenticated"
  using (private.may_read_past_of(contact_id));

create policy "staff read what forms collect" on "public"."contact_messages"
  for select
  to "authenticated"
  using (( select private.can('inbox.manage'::text) as can));

create policy "outreach to a contact is not shared along with it" on "public"."contact_outreach"
  for select
  to "authenticated"
  using (private.may_read_past_of(contact_id));

create policy "an invitation's words are for its sender and for staff" on "public"."invitations"
  for select
  to "authenticated"
  using
    (((invited_by = ( select auth.uid() as uid)) or ( select private.can('contacts.manage'::text) as
    can)));

create policy "staff read what forms collect" on "public"."issue_petitions"
  for select
  to "authenticated"
  using (( select private.can('inbox.manage'::text) as can));

create policy "staff read leads" on "public"."leads"
  for select
  to "authenticated"
  using (( select private.can('inbox.manage'::text) as can));

create policy "staff read what forms collect" on "public"."media_contacts"
  for select
  to "authenticated"
  using (( select private.can('inbox.manage'::text) as can));

create policy "staff add articles in their own name" on "public"."news_articles"
  for insert
  to "authenticated"
  with
    check
    ((( SELECT private.can('content.edit'::text) AS can) AND (created_by = ( SELECT auth.uid() AS
    uid))));

create policy "applicants read their own applications, and staff read all"
  on "public"."precinct_captain_applications"
  for select
  to "authenticated"
  using
    (((user_id = ( select auth.uid() as uid)) or ( select private.can('captains.manage'::text) as
    can)));

create policy "captains read their own appointments, and staff read all"
  on "public"."precinct_captains"
  for select
  to "authenticated"
  using
    (((user_id = ( select auth.uid() as uid)) or ( select private.can('captains.manage'::text) as
    can)));

create policy "staff create campaigns in their own name" on "public"."precinct_invite_campaigns"
  for insert
  to "authenticated"
  with
    check
    ((( SELECT private.can('messages.send'::text) AS can) AND (created_by = ( SELECT auth.uid() AS
    uid))));

create policy "staff end and reopen campaigns" on "public"."precinct_invite_campaigns"
  for update
  to "authenticated"
  using (( select private.can('messages.send'::text) as can));

create policy "staff read campaigns" on "public"."precinct_invite_campaigns"
  for select
  to "authenticated"
  using (( select private.can('messages.send'::text) as can));

create policy "people read their own profile, and staff read all" on "public"."profiles"
  for select
  to "authenticated"
  using
    (((user_id = ( select auth.uid() as uid)) or ( select private.can('accounts.read'::text) as
    can)));

create policy "supporters read published quizzes, and staff read all" on "public"."quizzes"
  for select
  to "authenticated"
  using ((is_active or ( select private.can('quizzes.edit'::text) as can)));

create policy "people read the referrals that they made, and staff read all" on "public"."referrals"
  for select
  to "authenticated"
  using (((referrer_id = ( select activists.id
   from public.activists
  where (activists.user_id = ( select auth.uid() as uid)))) or
    ( select private.can('accounts.read'::text) as can)));

create policy "staff read what forms collect" on "public"."subscriptions"
  for select
  to "authenticated"
  using (( select private.can('inbox.manage'::text) as can));

create policy "captains and staff change the contacts that they read"
  on "public"."supporter_contacts"
  for update
  to "authenticated"
  using
    (((archived_at is null) AND (((precinct_id = ANY (( select
    private.granted_precincts('contacts.work_shared'::text) as granted_precincts)::uuid[])) AND
    is_open_to_captain) or ( select private.can('contacts.manage'::text) as can))));

create policy "captains read their precincts' contacts, if open to them"
  on "public"."supporter_contacts"
  for select
  to "authenticated"
  using
    (((precinct_id = ANY (( select private.granted_precincts('contacts.work_shared'::text) as
    granted_precincts)::uuid[])) AND is_open_to_captain AND (archived_at is null)));

create policy "supporters read their own contacts, and staff read all"
  on "public"."supporter_contacts"
  for select
  to "authenticated"
  using
    ((((supporter_id = ( select auth.uid() as uid)) AND (archived_at is null)) or ( select
    private.can('contacts.manage'::text) as can)));

create policy "people read their own points, and staff read all" on "public"."user_actions"
  for select
  to "authenticated"
  using
    (((user_id = ( select auth.uid() as uid)) or ( select private.can('accounts.read'::text) as
    can)));

create policy "people read their own attempts, and staff read all" on "public"."user_quiz_attempts"
  for select
  to "authenticated"
  using
    (((user_id = ( select auth.uid() as uid)) or ( select private.can('accounts.read'::text) as
    can)));

create policy "staff read what forms collect" on "public"."volunteer_requests"
  for select
  to "authenticated"
  using (( select private.can('inbox.manage'::text) as can));

revoke all on function "private"."begin_account_change"(text, uuid) from public;

revoke all on function "private"."can"(text, uuid) from public;

grant execute on function "private"."can"(text, uuid) to "authenticated";

revoke all on function "private"."granted_precincts"(text) from public;

grant execute on function "private"."granted_precincts"(text) to "authenticated";

revoke all on function "private"."may_read_past_of"(uuid) from public;

grant execute on function "private"."may_read_past_of"(uuid) to "authenticated";

revoke all on function "private"."require_permission"(text, uuid) from public;

grant execute on function "private"."require_permission"(text, uuid) to "authenticated";

revoke all on function "private"."roles_with"(text) from public;

revoke all on function "private"."users_who_can"(text) from public;

revoke all on function "public"."user_can"(uuid, text, uuid) from public;

grant execute on function "public"."user_can"(uuid, text, uuid) to "service_role";

reset check_function_bodies;

-- End of the drafted part. Checksum 14d343744400
