-- Pairs of records that may be one person, for staff to confirm.

create table private.suggestions (
  record_id uuid,
  other_id uuid,
  -- The greater, the likelier.
  score real not null,
  -- What agrees and what differs, as in src/domain/people/evidence.ts.
  evidence text[] not null,
  primary key (record_id, other_id),
  check (record_id <> other_id)
);

create index on private.suggestions (other_id);
create index on private.suggestions (score desc, record_id, other_id);

alter table private.suggestions enable row level security;
