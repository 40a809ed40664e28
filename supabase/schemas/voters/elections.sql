-- The elections that the voter list's history names. Who voted in them is on each voter.

create table private.elections (
  kind text check (kind in ('general', 'primary', 'city_school', 'special')),
  day date,
  primary key (kind, day)
);

alter table private.elections enable row level security;
