-- Writing a row for each of 500,000 people outlasts a request, so it goes in steps, by the order of their ids.

-- Those who pass the filter among the next `step` voters after `after`, and the other people in between.
-- `reached` is where the next step starts, and null after the last.
create function private.list_step(filter jsonb, after uuid, step integer, out people uuid[], out reached uuid)
language plpgsql
stable
set search_path = ''
set jit = off
set work_mem = '64MB'
as $$
declare
  checked jsonb := private.checked_filter(filter);
  records uuid[];
begin
  if (step between 1 and 20000) is not true then
    raise sqlstate 'PT400' using message = 'A step takes 1 to 20,000 voters.';
  end if;
  execute 'select id from private.voters where $1 is null or id > $1 order by id offset $2 limit 1'
  into reached using after, step - 1;
  -- In a short step each condition reads what is known of these people alone. In a long one a pass is quicker.
  if step <= 2000 then
    execute $sql$
      select array(
        select id from private.records where ($1 is null or id > $1) and ($2 is null or id <= $2)
        union
        select record_id from private.links where ($1 is null or person_id > $1) and ($2 is null or person_id <= $2)
      )
    $sql$ into records using after, reached;
  end if;
  execute format(
    'select array(select id from (%s) as member where ($2 is null or id > $2) and ($3 is null or id <= $3) order by id)',
    private.list_query(checked, '$4')
  ) into people using checked, after, reached, records;
end;
$$;
