-- The browser that cuts a turf finds its route, which is kept for phones to draw with no signal.

-- `line` is x, y, x, y… in hundred-thousandths of a degree, each a step from the last, as in
-- src/domain/doors/route-line.ts. A plan with neither value was cut without roads.
create function private.planned_route(plan jsonb, out metres integer, out line integer[])
language plpgsql
immutable
set search_path = ''
as $$
declare
  given jsonb := nullif(plan -> 'route_line', 'null');
begin
  if given is null and plan ->> 'route_metres' is null then
    return;
  elsif coalesce(plan ->> 'route_metres', '') !~ '^[0-9]{1,7}$' then
    raise sqlstate 'PT400' using message = 'A route''s length is a whole number of meters, under 10,000 km.';
  elsif jsonb_typeof(given) is distinct from 'array' or given -> 1 is null or given -> 4000 is not null then
    raise sqlstate 'PT400' using message = 'A route''s line has from 1 to 2,000 points.';
  elsif given::text !~ '^\[(-?[0-9]{1,8}, -?[0-9]{1,8}(, |\]$))+$' then
    raise sqlstate 'PT400' using message = 'A route''s line is pairs of whole numbers.';
  end if;

  metres := plan ->> 'route_metres';
  line := translate(given::text, '[]', '{}');
  -- A map cannot draw a point that is beyond a pole.
  if exists (
    select
    from (
      select place % 2 = 1 as is_x, sum(step) over (partition by place % 2 order by place) as units
      from unnest(line) with ordinality as steps (step, place)
    ) as point
    where abs(units) > case when is_x then 18000000 else 9000000 end
  ) then
    raise sqlstate 'PT400' using message = 'A route''s line leaves the map.';
  end if;
end;
$$;
