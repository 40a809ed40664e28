-- Moves a contact from the precinct where they were met to the one where they live.
--
-- A trigger queues each new address. The function `place-contacts` reads it, asks the geocoder
-- and records what it learned. The precinct is decided here from that, and again whenever the
-- boundaries change.

create table private.contact_homes (
  contact_id uuid primary key references public.supporter_contacts on delete cascade,
  -- New for each address, so that a slow answer about the previous one is not taken.
  ticket uuid not null unique default gen_random_uuid(),
  spot point,
  zip_code text,
  problem text check (problem in ('no_address', 'po_box', 'rural_route', 'other_state')),
  -- When to ask next, and whether asking is of any use while the geocoder is off.
  due_at timestamptz default now(),
  needs_geocoder boolean not null default false,
  attempts integer not null default 0,
  -- The voter whose address this was found to be: see voters-homes.sql.
  voter_id uuid
);

create index on private.contact_homes (needs_geocoder, due_at) where due_at is not null;

alter table private.contact_homes enable row level security;

create function private.await_placement()
returns trigger
language plpgsql
set search_path = ''
as $$
begin
  new.placement := 'waiting';
  return new;
end;
$$;

create trigger await_placement
before insert on public.supporter_contacts
for each row
when (new.address is not null or new.zip_code is not null)
execute function private.await_placement();

create trigger await_new_placement
before update on public.supporter_contacts
for each row
when (
  (old.address, old.city, old.state, old.zip_code)
  is distinct from (new.address, new.city, new.state, new.zip_code)
)
execute function private.await_placement();

create function private.queue_placement()
returns trigger
language plpgsql
security definer
set search_path = ''
as $$
begin
  delete from private.contact_homes
  where contact_id = new.id;
  insert into private.contact_homes (contact_id)
  values (new.id);
  return null;
end;
$$;

create trigger queue_placement
after insert or update of address, city, state, zip_code on public.supporter_contacts
for each row
when (new.placement = 'waiting')
execute function private.queue_placement();

-- A precinct that someone sets by hand is the one to fall back on from then on. Placing and new
-- boundaries run as the table's owner, so they do not count.
create function private.keep_chosen_precinct()
returns trigger
language plpgsql
set search_path = ''
as $$
begin
  new.met_precinct_id := new.precinct_id;
  return new;
end;
$$;

create trigger keep_chosen_precinct
before update of precinct_id on public.supporter_contacts
for each row
when (
  old.precinct_id is distinct from new.precinct_id
  and current_user in ('authenticated', 'service_role')
)
execute function private.keep_chosen_precinct();

-- A ZIP code that we lack may be a campus's or a post office's in the district. It is far away only
-- if none of ours starts with its three digits, which name the region.
create function private.is_far_zip_code(code text)
returns boolean
language sql
stable
set search_path = ''
return (select bool_and(left(zip_code, 3) <> left(code, 3)) from public.zip_codes);

-- Someone known to live outside the district is in no precinct. Someone whose home is not known
-- stays where they were met, and so does one whose ZIP area reaches there: it is the best guess.
create function private.placement_of(home private.contact_homes, met uuid)
returns table (placement text, precinct_id uuid)
language plpgsql
stable
set search_path = ''
as $$
begin
  if home.spot is not null then
    select precinct.id
    into precinct_id
    from public.precincts as precinct
    where pctid_txt = (select private.area_at(id, 'precinct', home.spot) from public.maps);
    placement := case when found then 'address' else 'outside' end;
  elsif home.problem <> 'other_state' then
    placement := nullif(home.problem, 'no_address');
    precinct_id := met;
  else
    select zip.precinct_id
    into precinct_id
    from public.zip_code_precincts as zip
    where zip.zip_code = home.zip_code
    order by zip.precinct_id = met desc, is_primary desc
    limit 1;

    -- Our ZIP code outweighs another state's name: near the line, mail comes from across it.
    if found then
      placement := 'zip_guess';
    elsif home.problem = 'other_state' or private.is_far_zip_code(home.zip_code) then
      placement := 'outside';
    else
      placement := 'not_found';
      precinct_id := met;
    end if;
  end if;
  return next;
end;
$$;

-- Only what changes is written, or new boundaries would send every contact to every phone again.
create function private.place_contacts(contact_ids uuid[])
returns void
language plpgsql
set search_path = ''
as $$
begin
  update public.supporter_contacts as contact
  set placement = placed.placement, precinct_id = placed.precinct_id
  from (
    select id, outcome.*
    from public.supporter_contacts as listed
    cross join private.placement_for(listed) as outcome
    where id = any (contact_ids)
  ) as placed
  where placed.id = contact.id
    and (contact.placement, contact.precinct_id)
      is distinct from (placed.placement, placed.precinct_id);
end;
$$;

-- A claim lapses after five minutes, in case its worker dies.
create function public.claim_contacts_to_place(has_geocoder boolean, batch_size integer)
returns table (ticket uuid, address text, city text, state text, zip_code text)
language sql
security definer
set search_path = ''
as $$
  with due as (
    select contact_id
    from private.contact_homes
    where due_at <= now()
      and (has_geocoder or not needs_geocoder)
    order by needs_geocoder, due_at
    limit least(batch_size, 1000)
    for update skip locked
  )
  update private.contact_homes as home
  set due_at = now() + interval '5 minutes'
  from due
  join public.supporter_contacts as contact on contact.id = due.contact_id
  where home.contact_id = due.contact_id
  returning home.ticket, contact.address, contact.city, contact.state, contact.zip_code;
$$;

-- `homes` lists {ticket, longitude, latitude, zip_code, problem, geocoder}. `geocoder` is 'off' or
-- 'failed' when it could not be asked: the ZIP code stands in, and the address is tried again.
create function public.record_contact_homes(homes jsonb)
returns void
language plpgsql
security definer
set search_path = ''
as $$
declare
  contact_ids uuid[];
begin
  -- Not while new boundaries are being published.
  perform pg_advisory_xact_lock_shared(hashtextextended('geography', 0));

  -- The contact before its home, which is the order that an edit locks them in.
  perform
  from public.supporter_contacts
  where id in (
    select contact_id
    from private.contact_homes
    join jsonb_to_recordset(homes) as learned (ticket uuid) using (ticket)
  )
  order by id
  for no key update;

  with recorded as (
    update private.contact_homes as home
    set
      spot = private.to_point(longitude, latitude),
      zip_code = learned.zip_code,
      problem = learned.problem,
      needs_geocoder = geocoder is not null,
      attempts = attempts + (geocoder is not distinct from 'failed')::integer,
      due_at = case geocoder
        when 'off' then now()
        when 'failed' then now() + interval '1 minute' * 2 ^ least(attempts, 10)
      end
    from jsonb_to_recordset(homes) as learned (
      ticket uuid, longitude float8, latitude float8, zip_code text, problem text, geocoder text
    )
    where home.ticket = learned.ticket
    returning contact_id
  )
  select array_agg(contact_id) into contact_ids from recorded;

  perform private.place_contacts(contact_ids);
end;
$$;

grant execute on function public.claim_contacts_to_place, public.record_contact_homes
to service_role;
