-- What every public form has in common. A visitor can add a row, and never read one.

-- The table needs `id`, `email` and `website`. The browser makes the id, so that a double tap or
-- a retry stores one row. No person sees the field for `website`, so only a bot fills it in: it is
-- told that all went well.
create function private.guard_public_form()
returns trigger
language plpgsql
security definer
set search_path = ''
as $$
declare
  is_repeat boolean;
begin
  if char_length(to_jsonb(new)::text) > 15000 then
    raise sqlstate 'PT413' using message = 'That is too long to send. Please shorten it.';
  elsif new.website <> '' then
    return null;
  elsif private.is_email(new.email) is not true then
    raise sqlstate 'PT400' using message = 'That is not a whole e-mail address.';
  end if;

  perform pg_advisory_xact_lock(hashtextextended('form ' || new.id, 0));
  execute format('select exists (select from public.%I where id = $1)', tg_table_name)
  into is_repeat
  using new.id;
  call private.limit_visitor('form ' || tg_table_name);
  if is_repeat then
    perform private.repeat_consent(new.id);
    return null;
  end if;
  return new;
end;
$$;

-- Opens a table to visitors' rows in these columns, behind that guard, and to staff's reading.
create procedure private.open_public_form(form regclass, columns text)
language plpgsql
set search_path = ''
as $$
begin
  execute format($sql$
    alter table %1$s enable row level security;
    grant all on %1$s to service_role;
    grant select on %1$s to authenticated;
    grant insert (id, email, website, %2$s) on %1$s to anon, authenticated;

    create policy "anyone sends a form, as new"
    on %1$s
    for insert to anon, authenticated
    with check (status = 'new');

    create policy "staff read what forms collect"
    on %1$s
    for select to authenticated
    using ((select private.can('inbox.manage')));

    create trigger guard_public_form
    before insert on %1$s
    for each row execute function private.guard_public_form();
  $sql$, form, columns);
end;
$$;

create function private.public_form_tables()
returns setof regclass
language sql
stable
begin atomic
  select tgrelid::regclass
  from pg_catalog.pg_trigger
  where tgfoid = 'private.guard_public_form'::regproc
  union all
  select to_regclass('public.leads');
end;
