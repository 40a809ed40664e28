import { expect, test } from "vitest";
import { openBank } from "../support/calls.ts";
import { addVisits, twoCounties } from "../support/listed-counties.ts";
import { addCall } from "../support/past-calls.ts";
import { newSupporter } from "../support/people.ts";
import { rpc } from "../support/staff-calls.ts";

const EVERYONE = { all: [] };

const MOVE_DOOR = "update private.doors set precinct_id = $2 where id = $1";

async function startExport(person, layout = "people") {
  const export_id = crypto.randomUUID();
  const { total } = await rpc(person, "start_list_export", { export_id, filter: EVERYONE, layout });
  return { total, page: () => rpc(person, "get_list_export_page", { export_id }) };
}

test("a list's export holds their county, and closes when that or the right is taken away", async () => {
  const { staff, organizer, own, other, query } = await twoCounties({ can_export: true });
  const [people, households] = [
    await startExport(organizer),
    await startExport(organizer, "households"),
  ];
  expect([people.total, households.total]).toEqual([2, 2]);

  await query(MOVE_DOOR, [own.voters.Bo.door_id, other.precinctId]);
  expect((await people.page()).rows).toMatchObject([{ first_name: "Ada" }]);
  expect((await households.page()).rows).toMatchObject([{ people: [{ first: "Ada" }] }]);
  await expect(rpc(organizer, "get_van_exports")).rejects.toThrow("outside your counties");

  const appointment = { target_user_id: organizer.id, counties: [other.county] };
  await rpc(staff, "set_organizer", { ...appointment, can_export: true });
  await expect(people.page()).rejects.toThrow("no longer open");
  await rpc(staff, "set_organizer", appointment);
  for (const refused of [
    people.page,
    () => startExport(organizer),
    () => rpc(organizer, "export_visits"),
    () => rpc(organizer, "export_calls", { bank: crypto.randomUUID() }),
  ]) {
    await expect(refused()).rejects.toThrow("the right to export");
  }
});

test("a volunteer from elsewhere who gave no name is not shown by e-mail address", async () => {
  const { staff, organizer, own, query } = await twoCounties({ can_export: true });
  const { id } = await newSupporter(staff.campaign);
  const [{ email }] = await query(
    "update public.profiles set first_name = '', last_name = '' where user_id = $1 returning email",
    [id],
  );
  const { Ada } = own.voters;
  const { id: bank } = await openBank(organizer, EVERYONE);
  await addCall(staff.campaign, [Ada.id], { bank_id: bank, result: "refused", called_by: id });
  await addVisits(staff.campaign, [Ada.id], "refused");
  await query("update private.visits set visited_by = $1 where voter_id = $2", [id, Ada.id]);
  await query("select public.fold_tallies(60000)");

  const cut = { scope: { volunteer_id: id }, by: "volunteer" };
  for (const [name, given] of Object.entries({
    get_report_cut: cut,
    get_list_choices: {},
    export_visits: {},
    export_calls: { bank },
  })) {
    const shown = JSON.stringify(await rpc(organizer, name, given));
    expect(shown, name).toContain("Someone with no name");
    expect(shown, name).not.toContain(email);
  }
  expect((await rpc(staff, "get_report_cut", cut)).rows).toMatchObject([{ name: email }]);
});

test("the visits and calls that they export are their county's", async () => {
  const { staff, organizer, neighbor, own, other, query } = await twoCounties({ can_export: true });
  const { Ada, Bo } = own.voters;
  await addVisits(staff.campaign, [Ada.id, other.voters.Zed.id], "refused");
  expect(await rpc(organizer, "export_visits")).toMatchObject({
    total: 1,
    rows: [{ people: [{ first_name: "Ada" }] }],
  });

  const { id: bank } = await openBank(organizer, EVERYONE);
  for (const { id, phone } of [Ada, Bo]) {
    await addCall(staff.campaign, [id], { bank_id: bank, number: phone, result: "refused" });
  }
  await query(MOVE_DOOR, [Bo.door_id, other.precinctId]);
  expect(await rpc(organizer, "export_calls", { bank })).toMatchObject({
    total: 1,
    rows: [{ number: Ada.phone }],
  });
  await expect(rpc(neighbor, "export_calls", { bank })).rejects.toThrow("no such phone bank");
});
