-- A turf's name is a number that no other turf of its round has had, and a label: "Turf 12, Ames: Elm St & Oak Ave".
-- Its twin is src/domain/doors/turf-name.ts.

create function private.turf_name(number integer, label text)
returns text
language sql
immutable
return 'Turf ' || number::text || coalesce(', ' || nullif(label, ''), '');

create function private.turf_number(turf_name text)
returns integer
language sql
immutable
return substring(turf_name from '^Turf ([0-9]{1,8})')::integer;

-- The town and the two streets that have most of its doors.
create function private.turf_label(doors private.doors[])
returns text
language sql
stable
set search_path = ''
as $$
  select rtrim(left(concat_ws(
    ': ',
    (select mode() within group (order by city) from unnest(doors) where city <> ''),
    array_to_string(array(
      select min(street) from unnest(doors) group by private.street_key(street) order by count(*) desc, 1 limit 2
    ), ' & ')
  ), 60));
$$;

-- The number stays, since it is on paper and in people's heads.
create function public.rename_turf(target_turf_id uuid, label text)
returns void
language plpgsql
security definer
set search_path = ''
as $$
declare
  turf private.turfs := private.managed_turf(target_turf_id);
  tidy text := btrim(regexp_replace(label, '[[:space:][:cntrl:]]+', ' ', 'g'));
begin
  if tidy is null or private.is_blank(tidy) or char_length(tidy) > 60 then
    raise sqlstate 'PT400' using message = 'A turf needs a name of at most 60 characters.';
  end if;
  update private.turfs set name = coalesce(private.turf_name(private.turf_number(name), tidy), tidy) where id = turf.id;

  perform private.poke('person:' || user_id)
  from private.turf_assignments
  where turf_id = turf.id and ended_at is null;
end;
$$;

grant execute on function public.rename_turf to authenticated;
