-- What a list says of where its doors are: a county and a precinct. Where it lacks either, the town
-- and the ZIP code are kept too, so that staff have something to match.
create table private.precinct_labels (
  id integer generated always as identity primary key,
  county text not null,
  precinct text not null,
  city text not null,
  zip_code text not null,
  precinct_id uuid references public.precincts on delete set null,
  matched_by text check (matched_by in ('name', 'zip_code', 'staff')),
  -- A later list does not replace a door's label by one that says less.
  weight integer not null generated always as (
    case
      when precinct <> '' and matched_by is not null then 3
      when matched_by = 'staff' then 2
      when precinct <> '' then 1
      else 0
    end
  ) stored,

  unique (county, precinct, city, zip_code)
);

alter table private.precinct_labels enable row level security;
