-- The ways in which a search can be read, best first, as queries on the words of search-words.sql.

create function private.term(word text, is_start boolean default false)
returns tsquery
language sql
immutable
return (
  '''' || replace(replace(word, '\', '\\'), '''', '''''') || case when is_start then ''':*' else '''' end
)::tsquery;

create function private.all_of(terms tsquery[])
returns tsquery
language sql
immutable
return ('(' || nullif(array_to_string(terms, ') & ('), '') || ')')::tsquery;

-- The digits of a search that is a phone number, or the start of one. Otherwise null.
create function private.number_in(search text)
returns text
language sql
immutable
return case
  when search ~* '^[0-9 ().+-]+((x|ext)\.? ?[0-9]+)?$'
    then nullif(private.address_key(regexp_replace(search, '^ *(\+1|1[ (.-])', '')), '')
end;

-- Without what an address may be written with or without: "Apt", the state, and the end of a ZIP+4.
create function private.searched_words(search text)
returns text[]
language sql
immutable
return (private.plain_words('', regexp_replace(
  search,
  '\m(apartment|apt|unit|suite|ste|lot)(?=[ .#]+([0-9]|[a-z][0-9]*\M))'
    || '|(?<=[ ,])(ia|iowa)(?=[ ,]*([0-9]{5}[-0-9]*)?$)'
    || '|(?<=\m[0-9]{5})-[0-9]{4}$',
  ' ',
  'gi'
)))[:12];

-- A word as it is typed, any name for which it is a nickname, or any nickname for it.
create function private.name_term(word text)
returns tsquery
language sql
immutable
return (
  select string_agg(private.term(name)::text, ' | ')::tsquery
  from unnest(word || private.formal_names(word) || private.nicknames_for(word)) as name
);

-- A word as it is typed, or as private.street_key shortens it.
create function private.home_term(word text, is_start boolean)
returns tsquery
language sql
immutable
return case
  when word ~ '^[0-9]' then private.term('=' || word) || private.term('#' || word, is_start)
  when private.street_key(word) = upper(word) then private.term('#' || word, is_start)
  else private.term('#' || word, is_start) || private.term('#' || lower(private.street_key(word)))
end;

create type private.reading as (
  rank integer,
  -- Where `own` is looked for: in 'records', 'voters' or a 'sample' of them, or in the 'residents' of `home`.
  among text,
  own tsquery,
  home tsquery,
  -- It is tried only if those before it found nobody.
  is_fallback boolean
);

-- Those whom the campaign has met come first. The index must gather every name that begins with a letter or
-- two before it gives any, so a few voters are read instead: they are enough if it is a common beginning.
create function private.everywhere(rank integer, own tsquery, is_broad boolean default false)
returns setof private.reading
language sql
immutable
begin atomic
  select rank, among, own, null::tsquery, false
  from unnest(array['records', 'sample', 'voters']) as among
  where among <> 'sample' or is_broad;
end;

-- Some of the words as a name, before or after the others as a home. At first the first number is taken for a
-- house's, and each of a home's words for a whole one. The fallback takes neither for granted.
create function private.readings_with_home(words text[], is_fallback boolean)
returns setof private.reading
language plpgsql
stable
set search_path = ''
as $$
declare
  longest_name constant integer := 4;
  last integer := cardinality(words);
  house integer := (select min(place) from generate_series(1, last - 1) as place where words[place] ~ '^[0-9]+[a-z]?$');
  names tsquery[];
  owns tsquery[];
  homes tsquery[];
  is_start boolean;
begin
  for place in 1..last loop
    -- Beside an address, two letters are more likely "St" than the start of a name.
    is_start := words[place] !~ '^[0-9]|^..$';
    names[place] := private.name_term(words[place]) || private.term(words[place], is_start);
    owns[place] := names[place] || private.term('@' || words[place], is_start);
    homes[place] := case
      when place = house and not is_fallback then private.term('=' || words[place])
      else private.home_term(words[place], is_fallback and place = last)
    end;
  end loop;

  return query
  select 4, 'records', private.all_of(array_agg(own || home)), null::tsquery, is_fallback
  from unnest(owns, homes) as term (own, home);
  return query
  select 4, 'voters', private.all_of(owns), null::tsquery, false
  where house is null and not is_fallback;

  return query
  select
    4, 'residents',
    -- One word alone is no middle name.
    case when length = 1 then names[first] else private.all_of(owns[first:final]) end,
    private.all_of(homes[:first - 1] || homes[final + 1:]),
    is_fallback
  from generate_series(least(last - 1, longest_name), 1, -1) as length,
    lateral (values (1, length), (last - length + 1, last)) as name (first, final)
  where array_to_string(words[first:final], ' ') ~ '^\D*[^\d ]{2}\D*$';
  return next (4, 'residents'::text, null::tsquery, private.all_of(homes), is_fallback);
end;
$$;

create function private.readings_of(search text)
returns setof private.reading
language plpgsql
stable
set search_path = ''
as $$
declare
  words text[] := private.searched_words(search);
  digits text := private.number_in(search);
  word text;
  whole tsquery[];
  familiar tsquery[];
  begun tsquery[];
begin
  if search ~ '^\S+@\S*$' then
    return query values
      (1, 'records', private.term('@' || lower(search collate "C")), null::tsquery, false),
      (2, 'records', private.term('@' || lower(search collate "C"), true), null, false);
  elsif char_length(digits) >= 6 then
    return query select * from private.everywhere(1, private.term('@' || right(digits, 7)) || private.term('@' || digits, true));
  elsif cardinality(words) > 0 then
    foreach word in array words loop
      whole := whole || private.term(word);
      familiar := familiar || private.name_term(word);
      begun := begun || (private.name_term(word) || private.term(word, true));
    end loop;

    if words[1] !~ '^[0-9]' then
      return query select * from private.everywhere(1, private.all_of(whole));
      return query select * from private.everywhere(2, private.all_of(familiar)) where familiar <> whole;
      return query select * from private.everywhere(3, private.all_of(begun), array_to_string(words, ' ') ~ '\m\w\w?\M');
    end if;
    return query select * from private.readings_with_home(words, false);
    return query select * from private.readings_with_home(words, true);
  end if;
end;
$$;
