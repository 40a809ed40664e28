-- Makes one contact of two that have the same owner. The merged one's row goes, and all that hung on
-- it passes to the kept one. An opt-out belongs to its address, and is not touched: if that address is not
-- kept, private.former_opt_outs still shows it.

-- Each field is the kept contact's, unless it is `taken` from the other or is empty.
create function private.merged_fields(
  kept public.supporter_contacts,
  merged public.supporter_contacts,
  taken text[]
)
returns public.supporter_contacts
language plpgsql
stable
set search_path = ''
as $$
declare
  result public.supporter_contacts := jsonb_populate_record(kept, (
    select coalesce(jsonb_object_agg(key, value), '{}')
    from jsonb_each(jsonb_strip_nulls(to_jsonb(merged)))
    where key in ('contact_name', 'contact_email', 'contact_phone_number', 'relationship', 'notes')
      and (key = any (taken) or to_jsonb(kept) ->> key is null)
  ));
begin
  if 'both_notes' = any (taken) then
    result.notes := nullif(concat_ws(e'\n\n', kept.notes, nullif(merged.notes, kept.notes)), '');
  end if;
  if not private.notes_fit(result.notes, 2000) then
    raise sqlstate 'PT400' using message =
      'Together the notes are over 2,000 characters. Keep one of them.';
  end if;
  return result;
end;
$$;

-- What was not chosen can still be looked up.
create function private.record_passed_over(loser public.supporter_contacts, winner uuid)
returns void
language sql
set search_path = ''
as $$
  insert into public.contact_history (contact_id, field, old_value, new_value, was_conflict, changed_by)
  select winner, key, value, to_jsonb(contact) ->> key, false, auth.uid()
  from jsonb_each_text(to_jsonb(loser)), public.supporter_contacts as contact
  where contact.id = winner
    and key in ('contact_name', 'contact_email', 'contact_phone_number', 'address', 'relationship', 'notes')
    and value <> to_jsonb(contact) ->> key;
$$;

-- An address comes with what was learned of it, so that nobody is placed again.
create function private.take_home(kept_id uuid, merged public.supporter_contacts)
returns void
language sql
set search_path = ''
as $$
  update public.supporter_contacts
  set (address, city, state, zip_code) = (merged.address, merged.city, merged.state, merged.zip_code)
  where id = kept_id;

  delete from private.contact_homes where contact_id = kept_id;
  update private.contact_homes set contact_id = kept_id where contact_id = merged.id;

  update public.supporter_contacts
  set
    placement = merged.placement,
    precinct_id = merged.precinct_id,
    met_precinct_id = coalesce(merged.met_precinct_id, met_precinct_id)
  where id = kept_id;
$$;

create function private.move_belongings(kept_id uuid, merged_id uuid)
returns void
language plpgsql
set search_path = ''
as $$
begin
  -- Of an e-mail that waits for both, one goes.
  perform private.settle_message(
    message.id,
    'skipped',
    case when extra.kind in ('issue', 'quiz') then 'already_shared' else 'already_invited' end
  )
  from public.invitations as extra
  join private.messages as message on message.invitation_id = extra.id
  join public.invitations as same
    on (same.kind, same.status, same.issue_id, same.quiz_id)
      is not distinct from (extra.kind, extra.status, extra.issue_id, extra.quiz_id)
  where (same.contact_id, extra.contact_id, extra.status) = (kept_id, merged_id, 'queued');

  update public.invitations set contact_id = kept_id where contact_id = merged_id;
  update private.consent_ledger
  set record_id = kept_id, contact_id = case when contact_id is not null then kept_id end
  where record_id = merged_id;
  update public.contact_history set contact_id = kept_id where contact_id = merged_id;
  update public.contact_outreach set contact_id = kept_id where contact_id = merged_id;
  update private.personal_links set contact_id = kept_id where contact_id = merged_id;
  update private.former_contacts set successor_id = kept_id where successor_id = merged_id;
  update private.door_sign_ups set contact_id = kept_id
  where contact_id = merged_id and not exists (select from private.door_sign_ups where contact_id = kept_id);
  perform private.move_friend_answer(kept_id, merged_id);

  insert into private.early_sign_ups (contact_id, event_id)
  select kept_id, event_id
  from private.early_sign_ups
  where contact_id = merged_id
  on conflict do nothing;

  insert into public.contact_interests as own (contact_id, issue, is_interested, stance_notes)
  select kept_id, issue, is_interested, stance_notes
  from public.contact_interests
  where contact_id = merged_id
  on conflict (contact_id, issue) do update
  set
    is_interested = own.is_interested or excluded.is_interested,
    stance_notes = (
      select case
        when private.notes_fit(joined, 1000) then nullif(joined, '')
        else private.both_notes(own.stance_notes, excluded.stance_notes, 'null')
      end
      from concat_ws(e'\n\n', own.stance_notes, nullif(excluded.stance_notes, own.stance_notes)) as joined
    );
end;
$$;

create function private.merge_into(
  kept public.supporter_contacts,
  merged public.supporter_contacts,
  taken text[]
)
returns void
language plpgsql
set search_path = ''
as $$
declare
  chosen public.supporter_contacts := private.merged_fields(kept, merged, taken);
  is_new_email boolean :=
    private.address_key(chosen.contact_email) is distinct from private.address_key(kept.contact_email);
  account uuid := coalesce(kept.converted_user_id, merged.converted_user_id);
begin
  perform private.move_belongings(kept.id, merged.id);

  -- A contact has one token. Links that were e-mailed with another go on working as personal ones.
  insert into private.personal_links (token_hash, contact_id, is_spent)
  select private.hash_secret(token), kept.id, false
  from unnest(array[
    merged.invitation_token, case when is_new_email then kept.invitation_token end
  ]) as token
  where token is not null;
  update private.personal_links set is_spent = true where contact_id = kept.id and account is not null;

  update public.supporter_contacts
  set
    contact_name = chosen.contact_name,
    contact_email = chosen.contact_email,
    contact_phone_number = chosen.contact_phone_number,
    relationship = chosen.relationship,
    notes = chosen.notes,
    is_personal = kept.is_personal and merged.is_personal,
    is_shared_with_captain = kept.is_open_to_captain and merged.is_open_to_captain,
    do_not_contact = kept.do_not_contact or merged.do_not_contact,
    precinct_id = case
      when kept.placement = 'outside' then null
      else coalesce(kept.precinct_id, merged.precinct_id)
    end,
    met_precinct_id = coalesce(kept.met_precinct_id, merged.met_precinct_id),
    event_id = coalesce(kept.event_id, merged.event_id),
    -- Undoing one import must not take away someone who was also known otherwise.
    import_id = case when kept.import_id = merged.import_id then kept.import_id end,
    source = coalesce(kept.source, merged.source),
    helper_name = case when kept.event_id is null then merged.helper_name else kept.helper_name end,
    engagement_level = coalesce(nullif(kept.engagement_level, 'medium'), merged.engagement_level),
    preferred_contact_method =
      coalesce(nullif(kept.preferred_contact_method, 'email'), merged.preferred_contact_method),
    status = case
      when private.progress(merged.status) > private.progress(kept.status) then merged.status
      else kept.status
    end,
    joined_by = case when kept.status = 'joined' then kept.joined_by else merged.joined_by end,
    converted_user_id = account,
    invitation_token = case when account is null and not is_new_email then kept.invitation_token end,
    created_at = least(kept.created_at, merged.created_at),
    received_at = least(kept.received_at, merged.received_at),
    invited_at = greatest(kept.invited_at, merged.invited_at),
    last_reminded_at = greatest(kept.last_reminded_at, merged.last_reminded_at),
    last_outreach_at = greatest(kept.last_outreach_at, merged.last_outreach_at)
  where id = kept.id;

  -- Apart, since a new address clears these.
  update public.supporter_contacts
  set (status, joined_at, joined_by) = (
    select status, least(kept.joined_at, merged.joined_at), joined_by
    from unnest(array[kept, merged])
    where status = 'joined'
    order by joined_by nulls first
    limit 1
  )
  where id = kept.id
    and 'joined' in (kept.status, merged.status);

  update public.supporter_contacts
  set invitation_problem = merged.invitation_problem
  where id = kept.id
    and private.address_key(contact_email) = private.address_key(merged.contact_email)
    and merged.invitation_problem = 'opted_out';

  if merged.address is not null and (kept.address is null or 'address' = any (taken))
    or merged.placement is not null and kept.placement is null
  then
    perform private.take_home(kept.id, merged);
  end if;
  perform private.record_passed_over(merged, kept.id);
end;
$$;

-- `taken` names the fields whose value is to be the merged contact's, and may hold 'both_notes'.
create function public.merge_contacts(kept_id uuid, merged_id uuid, taken text[] default '{}')
returns void
language plpgsql
security definer
set search_path = ''
as $$
declare
  ground constant uuid[] := private.require_ground('contacts.manage');
  kept public.supporter_contacts;
  merged public.supporter_contacts;
begin
  if kept_id = merged_id then
    raise sqlstate 'PT400' using message = 'Choose two contacts.';
  end if;

  -- A repeat waits here for the first, and finds it done.
  perform from public.supporter_contacts where id in (kept_id, merged_id) order by id for update;
  if exists (select from private.former_contacts where (id, successor_id) = (merged_id, kept_id))
    and private.lives_on(kept_id, ground)
  then
    return;
  end if;
  perform private.lock_contacts(array[kept_id, merged_id], ground);
  perform private.lock_links();
  perform private.check_pair_is_on(kept_id, merged_id, ground);

  select * into kept from public.supporter_contacts where id = kept_id;
  select * into merged from public.supporter_contacts where id = merged_id;
  if kept.supporter_id is distinct from merged.supporter_id then
    raise sqlstate 'PT409' using message = 'These contacts have different owners. Link them instead.';
  elsif kept.converted_user_id <> merged.converted_user_id then
    raise sqlstate 'PT409' using message =
      'Each has joined with an account of their own: they are two people.';
  end if;

  perform private.link_by_staff(merged_id, kept_id);
  perform private.merge_into(kept, merged, coalesce(taken, '{}'));
  delete from public.supporter_contacts where id = merged_id;

  insert into private.former_contacts (id, successor_id)
  values (merged_id, kept_id)
  on conflict (id) do update
  set successor_id = kept_id;
  insert into public.audit_log (action, details)
  values ('contacts_merged', jsonb_build_object('contact_id', kept_id, 'merged_id', merged_id));
end;
$$;

grant execute on function public.merge_contacts to authenticated;
