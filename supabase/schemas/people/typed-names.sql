-- Holds a name that a volunteer typed against one on the list, where someone has already picked the
-- voter or will. The matcher, which has nobody to ask, is in src/domain/people/matching.

-- "Lund, Bob" is turned around. "Mrs." stays, since Mrs. Robert Lund is not Robert.
create function private.name_parts(name text, out first_name text, out others text[], out suffix text)
language sql
immutable
as $$
  select words[1], words[2:], suffix
  from (
    select
      array_agg(word order by place) filter (where word !~ '^(mr|ms|miss|dr|rev|[js]r|i{2,3}|iv)$') as words,
      min(word) filter (where word ~ '^([js]r|i{2,3}|iv)$') as suffix
    from unnest(private.words_of(private.plain(regexp_replace(name, '^([^ ,]+),(.*)$', '\2 \1'))))
      with ordinality as listed (word, place)
  ) as parts;
$$;

-- Why the typed name cannot be the listed one, as in src/domain/people/evidence.ts. Null if it can.
create function private.name_doubt(typed_name text, listed_name text)
returns text
language sql
immutable
set search_path = ''
as $$
  select case
    when (private.given_names(typed.first_name) && private.given_names(listed.first_name)) is not true
      then 'different_first_name'
    when typed.suffix <> listed.suffix then 'different_suffix'
    when typed.suffix is not null and listed.suffix is null then 'one_suffix'
    when typed.others <> '{}'
      and typed.others[cardinality(typed.others)] <> all (listed.others)
      and listed.others[cardinality(listed.others)] <> all (typed.others)
      and array_to_string(typed.others, '') <> array_to_string(listed.others, '')
      then 'different_last_name'
  end
  from private.name_parts(typed_name) as typed, private.name_parts(listed_name) as listed;
$$;
