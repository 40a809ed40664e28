import { sql } from "kysely";
import { expect, test } from "vitest";
import { upgradedAfter } from "./upgraded.ts";

const LEFT_BY_THE_FIRST_RELEASE = `
  do $$ begin
    insert into public.precincts (pctid_txt, name, county) values ('A', 'A', 'Ida'), ('B', 'B', 'Ida');
    insert into private.rounds (name, precinct_id, created_at)
    select made.name, precinct.id, now() + place * interval '1 second'
    from (values
      (1, 'Spring', 'A'), (2, 'spring', 'A'), (3, 'Spring (2)', 'A'), (4, 'Spring', 'B'),
      (5, 'Fall', 'B'), (6, 'Fall', null)
    ) as made (place, name, pctid_txt)
    left join public.precincts as precinct using (pctid_txt);

    update private.rounds set criteria = '{"parties": ["Green", "Whig"], "support": []}' where name = 'spring';
    update private.rounds set criteria = '{"tags": ["farm"], "results": ["none"]}' where name = 'Spring (2)';
    update private.rounds set criteria = '{"support": ["9"]}' where precinct_id is null;

    insert into private.doors (street) values ('Elm St');
    insert into private.voters (door_id, first_name, last_name, has_voted)
    select id, 'Ada', 'Sample', true from private.doors;
    insert into private.markings (file_name, id_kind) values ('voted.csv', 'regn_num');
    insert into private.marked_voters select 1, id from private.voters;
    insert into private.turf_doors (door_id) select id from private.doors;
    insert into private.visits (id, turf_door_id, door_id, result, left_literature, visited_at)
    select gen_random_uuid(), id, door_id, result, true, now()
    from private.turf_doors, unnest(array['not_home', 'do_not_walk']) as result;

    insert into private.doors (street, precinct_id) select 'Oak St', id from public.precincts where name = 'A';
    insert into private.voters (door_id, first_name, last_name, party, tags)
    select id, first_name, 'Sample', party, tags::text[]
    from private.doors,
      (values ('Ada', 'Green', '{}'), ('Bo', 'Green', '{farm}'), ('Cy', null, '{}')) as listed (first_name, party, tags)
    where street = 'Oak St';
  end $$`;

test("an upgrade numbers 0.1.0's doubled rounds, makes each a list, keeps its voted marks, and leaves no literature with Do Not Walk", async () => {
  const database = await upgradedAfter("0.1.0", LEFT_BY_THE_FIRST_RELEASE);
  const { rows } = await sql`
    select
      array(select name from private.rounds order by created_at) as names,
      array(select list.name from private.rounds join private.lists as list on list.id = list_id order by rounds.created_at) as lists,
      array(
        select coalesce(sum(cardinality(voter_ids)), 0)::integer
        from private.rounds as round
        join public.precincts as precinct on precinct.name = 'A'
        left join private.round_targets(precinct.id, private.filter_of(round)) on true
        group by round.id
        order by round.created_at
      ) as people,
      array(select private.criteria_of(round) from private.rounds as round order by created_at limit 3) as criteria,
      array(select result from private.visits where left_literature) as leafleted`.execute(
    database,
  );

  expect(rows).toEqual([
    {
      names: ["Spring", "spring (3)", "Spring (2)", "Spring", "Fall", "Fall (2)"],
      lists: [
        "Spring, A",
        "spring (3), A",
        "Spring (2), A",
        "Spring, B",
        "Fall, B",
        "Fall (2)",
      ].map((name) => `Round: ${name}`),
      people: [3, 2, 1, 0, 0, 0],
      criteria: [{}, { parties: ["Green"] }, { results: ["none"], tags: ["farm"] }],
      leafleted: ["not_home"],
    },
  ]);

  const ballot = async () =>
    (
      await sql`select ballot from private.voters where party is null and first_name = 'Ada'`.execute(
        database,
      )
    ).rows;
  expect(await ballot()).toEqual([{ ballot: "returned" }]);
  await sql`select private.take_back_ballots(marking) from private.markings as marking`.execute(
    database,
  );
  expect(await ballot()).toEqual([{ ballot: null }]);
});
