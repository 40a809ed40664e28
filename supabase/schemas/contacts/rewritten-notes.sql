-- What a contact's notes, or those on one issue, become when someone rewrites them: see base/notes.sql.

-- A script may not say what it saw. It then replaces only the texts that the same person wrote, and
-- those that it quotes whole. Definer, since a captain may not read the history that tells.
create function private.rewritten_notes(contact uuid, notes_field text, typed text, stored text, seen jsonb)
returns text
language plpgsql
stable
security definer
set search_path = ''
as $$
declare
  one text;
  writer uuid;
  replaced text;
begin
  if seen is not null or typed is not distinct from stored then
    return private.both_notes(typed, stored, seen);
  end if;

  foreach one in array private.texts_in(stored) loop
    select changed_by into writer
    from public.contact_history
    where (contact_id, field) = (contact, notes_field)
      and one = any (private.texts_in(new_value))
      and one <> all (private.texts_in(old_value))
    order by changed_at desc, id desc
    limit 1;
    if not found then
      select supporter_id into writer from public.supporter_contacts where id = contact;
    end if;

    if writer is not distinct from auth.uid() or strpos(typed, one) > 0 then
      replaced := private.both_notes(one, replaced, null);
    end if;
  end loop;
  return private.both_notes(typed, stored, to_jsonb(replaced), 'by someone else');
end;
$$;

grant execute on function private.rewritten_notes to authenticated, service_role;

-- For the table API. A mutation leaves what it saw in `porchlight.seen`, and a merge runs as neither role.
create function private.keep_others_notes()
returns trigger
language plpgsql
set search_path = ''
as $$
declare
  seen jsonb := coalesce(nullif(current_setting('porchlight.seen', true), ''), '{}');
begin
  if current_user in ('authenticated', 'service_role') and not seen ? 'notes' then
    new.notes := private.rewritten_notes(old.id, 'notes', new.notes, old.notes, null);
  end if;
  return new;
end;
$$;

create trigger keep_others_notes
before update of notes on public.supporter_contacts
for each row
when (old.notes is not null and old.notes is distinct from new.notes)
execute function private.keep_others_notes();
