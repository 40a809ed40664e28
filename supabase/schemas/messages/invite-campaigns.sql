-- A named push in some precincts, for which staff send bulk invitations. An organizer who may write has those
-- that lie wholly in their counties.

create table public.precinct_invite_campaigns (
  id uuid primary key default gen_random_uuid(),
  campaign_name text not null,
  target_precincts uuid[] not null,
  -- The server works these out from the precincts, whatever the client says.
  target_counties text[] not null default '{}',
  message_template text,
  campaign_status text not null default 'active' check (campaign_status in ('active', 'completed')),
  -- In its precincts, when it was made or last sent.
  total_contacts integer not null default 0,
  invites_sent integer not null default 0,
  conversions integer not null default 0,
  created_by uuid default auth.uid() references public.profiles on delete set null,
  created_at timestamptz not null default now(),

  check (char_length(campaign_name) <= 120 and not private.is_blank(campaign_name)),
  check (cardinality(target_precincts) between 1 and 5000),
  check (char_length(message_template) <= 2000)
);

create index on public.precinct_invite_campaigns (created_by);

alter table public.precinct_invite_campaigns enable row level security;
grant all on public.precinct_invite_campaigns to service_role;
grant select, update (campaign_status) on public.precinct_invite_campaigns to authenticated;
grant insert (id, campaign_name, target_precincts, target_counties, message_template, created_by)
on public.precinct_invite_campaigns to authenticated;

create policy "staff read campaigns"
on public.precinct_invite_campaigns
for select to authenticated
using ((select private.can('messages.send')) or target_counties <@ (select private.granted_counties('messages.send')));

create policy "staff create campaigns in their own name"
on public.precinct_invite_campaigns
for insert to authenticated
with check (
  created_by = (select auth.uid()) and (
    (select private.can('messages.send')) or target_counties <@ (select private.granted_counties('messages.send'))
  )
);

create policy "staff end and reopen campaigns"
on public.precinct_invite_campaigns
for update to authenticated
using ((select private.can('messages.send')) or target_counties <@ (select private.granted_counties('messages.send')));

-- Each once, and after new boundaries their successors.
create function private.current_precincts(named uuid[])
returns uuid[]
language sql
stable
set search_path = ''
return array(
  select distinct current
  from unnest(named) as id, private.current_precinct(id) as current
  where current is not null
);

create function private.take_stock_of_targets()
returns trigger
language plpgsql
security definer
set search_path = ''
as $$
begin
  new.target_precincts := private.current_precincts(new.target_precincts);
  new.target_counties := array(
    select distinct county from public.precincts where id = any (new.target_precincts) order by 1
  );
  new.total_contacts := (
    select count(*) from private.counted_contacts where precinct_id = any (new.target_precincts)
  );
  return new;
end;
$$;

create trigger take_stock_of_targets
before insert or update of target_precincts on public.precinct_invite_campaigns
for each row execute function private.take_stock_of_targets();
