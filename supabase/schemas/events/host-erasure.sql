-- An event outlives its host's records, without their name, their number or their home.

-- `keys` are addresses and numbers that are theirs alone. Running an event does not make someone its host,
-- nor does a name alone.
create function private.events_hosted_by(members uuid[], keys text[] default '{}')
returns uuid[]
language plpgsql
stable
set search_path = ''
as $$
begin
  return array(
    with theirs as materialized (select * from private.records where id = any (members))
    select event_id
    from private.event_details as event
    where offer_id = any (members)
      or private.address_key(host_phone) = any (keys)
      or exists (
        select
        from theirs as person
        where 2 <= cardinality(array_positions(array[
          private.words_of(person.name) = nullif(private.words_of(host_name), '{}'),
          private.address_key(person.phone) = private.address_key(host_phone),
          exists (select from private.event_hosts where (event_id, user_id) = (event.event_id, person.id))
            or person.id = (select created_by from public.events where id = event.event_id),
          is_address_private and nullif(private.words_of(event.address), '{}') <@ private.words_of(person.address)
        ], true))
      )
  );
end;
$$;

-- Anyone can type another's name and number into an account, so it reaches only the events that it is part of.
create function private.events_hosted_by_account(profile public.profiles)
returns uuid[]
language plpgsql
stable
set search_path = ''
as $$
begin
  return array(
    select id
    from public.events
    where id = any ((select private.events_hosted_by(array[profile.user_id]))::uuid[])
      and (created_by = profile.user_id or id in (select event_id from private.event_hosts where user_id = profile.user_id))
  ) || private.events_hosted_by(array(
    select offer_id
    from private.event_details
    join public.volunteer_requests as offer on offer.id = offer_id
    where profile.email_verified and lower(offer.email) = lower(profile.email)
  ));
end;
$$;

-- An organizer may have repeated them in a title or a text.
create function private.without_host(written text, event private.event_details)
returns text
language plpgsql
immutable
set search_path = ''
as $$
declare
  detail text;
begin
  foreach detail in array array[
    event.host_phone, case when event.is_address_private then event.address end, event.host_name
  ] || case when event.is_address_private then string_to_array(event.host_name, ' ') end loop
    continue when coalesce(char_length(detail), 0) < 3;
    written := regexp_replace(written, '(?<!\w)' || regexp_replace(detail, '(\W)', '\\\1', 'g') || '(?!\w)', '…', 'g');
  end loop;
  return written;
end;
$$;

create function private.forget_host(events uuid[])
returns void
language plpgsql
set search_path = ''
as $$
begin
  with renamed as (
    update public.events as event
    set location = private.without_host(location, details)
    from private.event_details as details
    where event_id = id and id = any (events) and location <> private.without_host(location, details)
    returning id, private.source_at(event) as source
  )
  update public.supporter_contacts as contact
  set source = renamed.source
  from renamed
  where event_id = renamed.id and starts_with(contact.source, 'Event: ');

  update private.event_details as details
  set
    title = private.without_host(title, details),
    description = private.without_host(description, details),
    private_details = case when is_address_private then '' else private.without_host(private_details, details) end,
    address = case when is_address_private then '' else address end,
    lon = case when not is_address_private then lon end,
    lat = case when not is_address_private then lat end,
    host_name = '', host_phone = null, offer_id = null, last_save = null
  where event_id = any (events);
end;
$$;
