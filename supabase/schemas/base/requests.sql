-- Checks that an RPC makes of its caller and its arguments.

-- A lost token must fail loudly: an empty answer would look like an empty scope.
create function private.require_user()
returns uuid
language plpgsql
stable
set search_path = ''
as $$
begin
  if auth.uid() is null then
    raise sqlstate 'PT401' using message = 'Sign in first.';
  end if;
  return auth.uid();
end;
$$;

grant execute on function private.require_user to authenticated;

create function private.check_page(skip integer, take integer)
returns void
language plpgsql
set search_path = ''
as $$
begin
  if (skip >= 0 and take between 1 and 100) is not true then
    raise sqlstate 'PT400' using message = 'A page holds 1 to 100 rows, and skips none or more.';
  end if;
end;
$$;

-- One field of what staff write, refused in words that name it.
create procedure private.check_text(label text, value text, longest integer, is_required boolean)
language plpgsql
set search_path = ''
as $$
begin
  if is_required and private.is_blank(coalesce(value, '')) then
    raise sqlstate 'PT400' using message = format('%s is required.', label);
  elsif char_length(value) > longest then
    raise sqlstate 'PT400' using message = format(
      '%s is too long: %s characters, and %s fit.', label, char_length(value), longest
    );
  end if;
end;
$$;

-- For `like all`: each word may be anywhere in the text. Words have no wildcard in them.
create function private.word_patterns(search text)
returns text[]
language plpgsql
immutable
set search_path = ''
as $$
begin
  if char_length(search) > 200 then
    raise sqlstate 'PT400' using message = 'A search holds at most 200 characters.';
  end if;
  return array(select '%' || unnest(private.words_of(search)) || '%');
end;
$$;

-- An error's answer, not raised: that would roll back the tries that have been counted.
create function private.answer_refusal(status integer, message text)
returns jsonb
language sql
set search_path = ''
as $$
  select set_config('response.status', status::text, true);
  select jsonb_build_object('code', 'PT' || status, 'message', message);
$$;
