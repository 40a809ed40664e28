-- What the builder's condition `figure` can be narrowed to, beside places and lists. It is part of get_list_choices.

create function private.figure_choices(own_counties text[])
returns jsonb
language plpgsql
stable
set search_path = ''
set plan_cache_mode = force_custom_plan
as $$
begin
  return jsonb_build_object(
    'volunteers', array(
      select jsonb_build_object('id', user_id, 'name', private.shown_name(person))
      from public.profiles as person
      -- A search for each account, since a caller has a tally in every county.
      where exists (
        select
        from private.tallies
        where (span, day, key) = ('all', '-infinity', user_id)
          and dimension = case when own_counties is null then 'volunteer anywhere' else 'volunteer' end
          and (own_counties is null or county = any (own_counties))
        offset 0
      )
      order by private.shown_name(person), user_id
    ),
    'organizers', array(
      select jsonb_build_object('id', user_id, 'name', private.shown_name(person))
      from private.organizers
      join public.profiles as person using (user_id)
      where own_counties is null or counties && own_counties
      order by private.shown_name(person), user_id
    ),
    'scripts', array(select jsonb_build_object('id', id, 'name', name) from private.named_scripts order by name, id)
  );
end;
$$;
