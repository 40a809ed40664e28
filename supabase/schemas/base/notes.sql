-- Notes that two people, or one person's two phones, rewrite at once. Both texts are kept, one under
-- the other. The limits also stand in src/domain/forms/notes.ts.

create function private.texts_in(notes text)
returns text[]
language sql
immutable
return array_remove(
  regexp_split_to_array(
    coalesce(notes, ''), '\n\nWritten meanwhile (?:by someone else|on another device): '
  ),
  ''
);

-- The limit is for each text, so that two which fit apart fit together. There is room for ten.
create function private.notes_fit(notes text, longest integer)
returns boolean
language sql
immutable
return char_length(notes) <= longest
  or char_length(notes) <= longest * 10
    and (select max(char_length(one)) from unnest(private.texts_in(notes)) as one) <= longest;

-- What was typed, and under it each stored text that its writer had not seen. So a phone's second
-- edit replaces its first, and an edit that is replayed adds nothing twice. `seen` is the notes that
-- the writer began from, as JSON: a caller who does not say has seen none.
create function private.both_notes(
  typed text,
  stored text,
  seen jsonb,
  whence text default 'on another device'
)
returns text
language sql
immutable
return nullif(
  array_to_string(
    nullif(typed, '') || array(
      select one
      from unnest(private.texts_in(stored)) with ordinality as listed (one, place)
      where one <> all (private.texts_in(seen #>> '{}') || private.texts_in(typed))
      order by place
    ),
    e'\n\nWritten meanwhile ' || whence || ': '
  ),
  ''
);

grant execute on function private.texts_in, private.notes_fit, private.both_notes
to authenticated, service_role;
