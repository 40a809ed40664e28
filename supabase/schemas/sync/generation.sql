-- Which life of the database this is. A restore begins a new one: see restore/new-generation.sql.

create table private.sync_generation (
  is_only boolean primary key default true check (is_only),
  id text not null,
  began_at timestamptz not null default now()
);

insert into private.sync_generation (id) values ('first');

alter table private.sync_generation enable row level security;

create function private.generation()
returns text
language plpgsql
stable
security definer
set search_path = ''
as $$
begin
  return (select id from private.sync_generation);
end;
$$;

create function private.was_restored()
returns boolean
language sql
stable
return private.generation() <> 'first';

grant execute on function private.generation, private.was_restored to authenticated;
