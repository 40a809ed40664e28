-- Staff's notes on a person. Only staff and the person's organizers read them.

create function private.checked_note(note text)
returns text
language plpgsql
immutable
set search_path = ''
as $$
begin
  if note is null or private.is_blank(note) or char_length(note) > 2000 then
    raise sqlstate 'PT400' using message = 'A note has from 1 to 2,000 characters.';
  end if;
  return note;
end;
$$;

-- The browser makes `note_id`, so that a retry adds one note, with the words that were sent last.
create function public.add_note(note_id uuid, record_id uuid, note text)
returns void
language plpgsql
security definer
set search_path = ''
as $$
declare
  person uuid := private.record_to_write_on(record_id);
begin
  if note_id is null then
    raise sqlstate 'PT400' using message = 'A note needs an id.';
  elsif private.was_deleted('private.staff_notes', note_id::text) then
    raise sqlstate 'PT409' using message = 'This note was saved, and has since been deleted.';
  end if;

  insert into private.staff_notes as earlier (id, record_id, text, written_by)
  values (note_id, person, private.checked_note(note), auth.uid())
  on conflict (id) do update
  set text = case when earlier.corrected_at is null then excluded.text else earlier.text end
  where (earlier.written_by, private.person_of(earlier.record_id)) = (auth.uid(), person);
  if not found then
    raise sqlstate 'PT409' using message = 'That id belongs to another note.';
  end if;
end;
$$;

-- `seen` is the text that the corrector began from, so that nobody's words are replaced unread.
create function public.correct_note(note_id uuid, note text, seen text)
returns void
language plpgsql
security definer
set search_path = ''
as $$
declare
  ground constant uuid[] := private.require_ground('people.manage');
  stored text;
begin
  select text into stored from private.staff_notes where id = note_id and private.lives_on(record_id, ground) for update;
  if not found then
    raise sqlstate 'PT404' using message = 'This note has been deleted.';
  elsif stored = private.checked_note(note) then
    return;
  elsif stored is distinct from seen then
    raise sqlstate 'PT409' using message = 'This note was changed while you were typing.';
  end if;

  update private.staff_notes set (text, corrected_by, corrected_at) = (note, auth.uid(), now()) where id = note_id;
end;
$$;

create function public.delete_note(note_id uuid)
returns void
language plpgsql
security definer
set search_path = ''
as $$
declare
  ground constant uuid[] := private.require_ground('people.manage');
begin
  delete from private.staff_notes where id = note_id and private.lives_on(record_id, ground);
end;
$$;

grant execute on function public.add_note, public.correct_note, public.delete_note to authenticated;
