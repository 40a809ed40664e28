-- A form proves nothing about who sent it, so it never gets an RSVP's token, which goes only to the person's
-- own address. It gets a claim on each shift that it asked for, and can undo no more than it did.

create table private.rsvp_forms (
  -- The digest of a key that only the sender's browser has: see forms/corrections.sql. The key is its token.
  id uuid primary key,
  event_id uuid not null references public.events on delete cascade,
  guest_id uuid not null references private.guests on delete cascade,
  -- The channels whose boxes were checked.
  agreed_to text[] not null default '{}',
  created_at timestamptz not null default now()
);

create index on private.rsvp_forms (event_id);
create index on private.rsvp_forms (guest_id);

alter table private.rsvp_forms enable row level security;

create table private.rsvp_claims (
  form_id uuid references private.rsvp_forms on delete cascade,
  shift_id uuid references private.shifts on delete cascade,
  rsvp_id uuid not null references private.rsvps on delete cascade,
  -- The 'first' made the RSVP. A 'repeat' found the person on the shift already, and is shown what a
  -- newcomer would be: it takes no place, and tells nothing.
  state text not null check (state in ('first', 'repeat', 'dropped')),
  found_full boolean not null,
  asked_at timestamptz not null,
  is_confirmed boolean not null default false,
  primary key (form_id, shift_id)
);

create index on private.rsvp_claims (shift_id);
create index on private.rsvp_claims (rsvp_id);

alter table private.rsvp_claims enable row level security;

-- Or an old form would have a say in the person's next sign-up for that shift.
create function private.drop_claims_with_rsvp()
returns trigger
language plpgsql
security definer
set search_path = ''
as $$
begin
  update private.rsvp_claims set state = 'dropped' where rsvp_id = new.id and state <> 'dropped';
  return null;
end;
$$;

create trigger drop_claims_with_rsvp
after update of status on private.rsvps
for each row
when (new.status = 'cancelled')
execute function private.drop_claims_with_rsvp();

-- All at once and in one order, so that two people who swap shifts do not wait for each other.
create function private.lock_shifts_of(event uuid)
returns void
language sql
set search_path = ''
as $$
  select from private.shifts where event_id = event order by id for no key update;
$$;

-- Those on the shift who have this name and are written to at this address, whatever else they gave.
create function private.rsvps_in_name_of(shift uuid, given_name text, given_email text, given_phone text)
returns setof private.rsvps
language sql
stable
set search_path = ''
as $$
  select rsvp.*
  from private.rsvps as rsvp
  left join private.guests as guest on guest.id = rsvp.guest_id
  left join public.profiles as account on account.user_id = rsvp.user_id and email_verified
  where shift_id = shift
    and status <> 'cancelled'
    and case
      when coalesce(guest.email, account.email) is null
        then private.address_key(guest.phone) = private.address_key(given_phone)
      else private.address_key(coalesce(guest.email, account.email)) = private.address_key(given_email)
    end
    and private.words_of(coalesce(guest.name, first_name || ' ' || last_name)) = private.words_of(given_name);
$$;

-- With an RSVP that is `given_up`, they get its place or its turn, and the caller must then end it.
create function private.book_in_place_of(given_up private.rsvps, shift uuid, person uuid)
returns private.rsvps
language plpgsql
set search_path = ''
as $$
declare
  rsvp private.rsvps := private.book(gen_random_uuid(), shift, person, 'site', (given_up.status = 'going') is true);
begin
  if given_up.id is not null then
    update private.rsvps set asked_at = given_up.asked_at where id = rsvp.id returning * into rsvp;
  end if;
  return rsvp;
end;
$$;

-- The RSVP on that shift that would end with this form's claim, if there is one.
create function private.rsvp_held_by(form uuid, shift uuid)
returns private.rsvps
language sql
stable
set search_path = ''
as $$
  select rsvp.*
  from private.rsvp_claims as claim
  join private.rsvps as rsvp on rsvp.id = claim.rsvp_id
  where (claim.form_id, claim.shift_id, claim.state) = (form, shift, 'first')
    and rsvp.status <> 'cancelled'
    and not exists (select from private.rsvp_claims where rsvp_id = rsvp.id and state = 'repeat');
$$;

create function private.claim_shift(form private.rsvp_forms, shift uuid, given_up private.rsvps default null)
returns void
language plpgsql
set search_path = ''
as $$
declare
  is_full boolean := coalesce(given_up.status = 'waiting', private.places_left(shift) = 0, false);
  rsvp private.rsvps;
  is_repeat boolean;
begin
  if exists (select from private.rsvp_claims where (form_id, shift_id) = (form.id, shift) and state <> 'dropped') then
    return;
  end if;

  select earlier.* into rsvp
  from private.guests as guest, private.rsvps_in_name_of(shift, guest.name, guest.email, guest.phone) as earlier
  where guest.id = form.guest_id and (earlier.guest_id = guest.id or earlier.id is distinct from given_up.id)
  order by earlier.record_id = guest.id desc, earlier.asked_at
  limit 1;
  is_repeat := found;
  if is_repeat then
    -- Nothing changes, so no trigger writes. But every sender is promised a confirmation, and may have lost the first.
    perform private.tell_of_rsvp(rsvp, 'booked');
  else
    rsvp := private.book_in_place_of(given_up, shift, form.guest_id);
  end if;

  delete from private.rsvp_claims where (form_id, shift_id) = (form.id, shift);
  insert into private.rsvp_claims (form_id, shift_id, rsvp_id, state, found_full, asked_at)
  values (
    form.id, shift, rsvp.id, case when is_repeat then 'repeat' else 'first' end, is_full,
    coalesce(given_up.asked_at, clock_timestamp())
  );
end;
$$;

-- The place stays for as long as another form asks for it: either of the two may be the person's own.
create function private.drop_claim(form uuid, shift uuid)
returns void
language plpgsql
set search_path = ''
as $$
declare
  claim private.rsvp_claims;
begin
  select * into claim from private.rsvp_claims where (form_id, shift_id) = (form, shift);
  update private.rsvp_claims set state = 'dropped' where (form_id, shift_id) = (form, shift);
  if claim.state = 'first' then
    update private.rsvp_claims
    set state = 'first'
    where (form_id, shift_id) = (
      select form_id, shift_id
      from private.rsvp_claims
      where rsvp_id = claim.rsvp_id and state = 'repeat'
      order by asked_at
      limit 1
    );
    if not found then
      perform private.cancel_rsvp(claim.rsvp_id);
    end if;
  end if;
end;
$$;

-- A repeat that found the shift full waits until a newcomer would have moved up.
create view private.claims_as_shown with (security_invoker) as
select
  claim.form_id,
  claim.rsvp_id,
  claim.shift_id,
  case
    when state = 'dropped' or rsvp.status = 'cancelled' then 'cancelled'
    when state = 'repeat' and found_full and private.places_left(claim.shift_id) = 0 and not exists (
      select
      from private.rsvps as later
      where later.shift_id = claim.shift_id and later.status = 'going' and later.asked_at > claim.asked_at
    ) then 'waiting'
    else rsvp.status
  end as status,
  case when state = 'repeat' then claim.asked_at else rsvp.asked_at end as asked_at,
  is_confirmed or (rsvp.confirmed_at > claim.asked_at) is true as is_confirmed
from private.rsvp_claims as claim
join private.rsvps as rsvp on rsvp.id = claim.rsvp_id;
