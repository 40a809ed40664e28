import { expect, test } from "vitest";
import { breakdownSchema, talliesOf } from "#domain/lists/breakdown.ts";
import { listChoicesSchema } from "#domain/lists/choices.ts";
import { STARTERS } from "#domain/lists/starters.ts";
import { newCanvass } from "../support/rounds.ts";
import { rpc } from "../support/staff-calls.ts";

test("a list's breakdown, doors, names and choices come from its people", async () => {
  const { staff, query, precinctId, doorIds } = await newCanvass([
    [{ first_name: "Cy", party: "Democrat", ballot: "sent" }, { first_name: "ada" }],
    [{ first_name: "Bo", party: "Democrat" }],
  ]);
  const column = `Score ${precinctId}`;
  const [{ id: record_id }] = await query(
    `update private.voters
    set birth_year = extract(year from now()) - 30, sex = 'F', extras = jsonb_build_object($2::text, 'High')
    where door_id = $1 returning id`,
    [doorIds[1], column],
  );
  await query(
    "update private.doors set (longitude, latitude, located_by) = (-93.5, 42, 'file') where id = $1",
    [doorIds[0]],
  );
  // That put it in a precinct of the map.
  await query("update private.doors set precinct_id = $2 where id = $1", [doorIds[0], precinctId]);
  for (const support of [4, 1]) {
    await rpc(staff, "record_support", { report_id: crypto.randomUUID(), record_id, support });
  }
  const filter = { precinct: [precinctId] };

  const { precincts, counties } = listChoicesSchema.parse(await rpc(staff, "get_list_choices"));
  const breakdown = breakdownSchema.parse(await rpc(staff, "get_list_breakdown", { filter }));
  const tallies = talliesOf(breakdown, precincts).map(
    ([title, tally]) => `${title}: ${tally.join("; ")}`,
  );
  expect(counties).toContain("Turf Test");
  expect(tallies).toEqual([
    "Party: Democrat,2; Not known,1",
    "Age: 25 to 34,1; Not known,2",
    `Precinct: ${precincts.find(({ id }) => id === precinctId).name},3`,
    "Sex: Female,1; Not known,2",
    "Support: Strong support,1; Not known,2",
    "Ballot: Sent,1; Not requested,2",
  ]);

  expect(await rpc(staff, "get_list_spots", { filter })).toEqual([[-93.5, 42]]);
  expect(await rpc(staff, "get_list_people", { filter, first_row: 1, row_count: 2 })).toMatchObject(
    [{ name: "Bo Sample", party: "Democrat" }, { name: "Cy Sample" }],
  );
  expect(await rpc(staff, "get_voter_values", { field: "columns" })).toContain(column);
  expect(await rpc(staff, "get_voter_values", { field: "column", column_name: column })).toEqual([
    "High",
  ]);
  await expect(rpc(staff, "get_voter_values", { field: "phone" })).rejects.toThrow(
    "no field “phone”",
  );

  const starters = { any: Object.values(STARTERS).map((starter) => starter.filter) };
  expect(await rpc(staff, "count_list", { filter: { all: [filter, starters] } })).toMatchObject({
    people: 3,
  });
});
