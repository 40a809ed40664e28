-- Which life of the database this is. A restore begins a new one: see restore/new-generation.sql.

create table private.sync_generation (
  is_only boolean primary key default true check (is_only),
  id text not null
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

grant execute on function private.generation to authenticated;
