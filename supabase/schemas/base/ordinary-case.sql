-- Lists write names in capitals. They are stored as written, and put into ordinary case when shown.

-- Both know no locale, and want decomposed text: then an accented letter is a plain one and a mark.
create function private.in_capitals(decomposed text)
returns text
language sql
immutable
parallel safe
return translate(upper(decomposed collate "C"), 'æðøþđħłŋœ', 'ÆÐØÞĐĦŁŊŒ');

create function private.in_small_letters(decomposed text)
returns text
language sql
immutable
parallel safe
return translate(lower(decomposed collate "C"), 'ÆÐØÞĐĦŁŊŒ', 'æðøþđħłŋœ');

-- "MARY-JO MCDONALD O'BRIEN III" is "Mary-Jo McDonald O'Brien III". Mixed case is someone's own, and is left alone.
-- "Mac" begins no new word, since Macy and Machado are spelled like MacLeod.
create function private.ordinary_case(name text)
returns text
language plpgsql
immutable
strict
parallel safe
set search_path = ''
as $$
declare
  letters text;
begin
  -- Nearly every name in a list takes this way, which is ten times as quick.
  if name collate "C" !~ '[^A-Z ''-]|MC|II|IV\M|MD|DDS' then
    return initcap(name collate "C");
  end if;

  letters := replace(normalize(name, nfd), 'Mc', 'MC');
  if letters <> private.in_capitals(letters) and letters <> private.in_small_letters(letters) then
    return name;
  end if;
  return normalize(
    array_to_string(array(
      select case
        when word ~ '^(ii|iii|iv|vii|viii|md|dds)[.,]? *$' then private.in_capitals(word)
        else private.in_capitals(left(word, 1)) || substr(word, 2)
      end
      from regexp_split_to_table(private.in_small_letters(letters), '(?<=[- ''\u2019.("/]|^mc|[- (]mc)') as word
    ), ''),
    nfc
  );
end;
$$;
