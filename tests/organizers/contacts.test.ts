import { afterAll, beforeAll, expect, test } from "vitest";
import { contactsIn } from "#features/staff/all-contacts/calls.ts";
import { openCampaign } from "../support/campaign.ts";
import { type TwoCounties, twoCounties } from "../support/listed-counties.ts";
import { expectUnknown, newResident } from "../support/neighbors.ts";
import { deactivate, type Supporter, serviceClient } from "../support/people.ts";
import { rpc } from "../support/staff-calls.ts";

let world: TwoCounties;
let [organizer, insider, outsider]: Supporter[] = [];
let [here, there, near, far, nowhere]: string[] = [];

beforeAll(async () => {
  world = await twoCounties({ can_export: true }, await openCampaign());
  organizer = world.organizer;
  [here, there] = [world.own.precinctId, world.other.precinctId];
  [insider, outsider] = [await newResident(world, here), await newResident(world, there)];
  near = await outsider.addContact({ precinct_id: here, is_personal: true });
  far = await insider.addContact({ precinct_id: there });
  nowhere = await insider.addContact();
});

afterAll(() => organizer.campaign.close());

const ask = (name: string, given = {}) => rpc(organizer, name, given);
const read = async (table: string, column: string) =>
  (await organizer.api.from(table).select(column).throwOnError()).data.map((row) => row[column]);

test("they read the county's contacts, with an outside owner's name alone, and their phone holds none", async () => {
  await world.query("update public.supporter_contacts set notes = 'Edited' where id = any ($1)", [
    [near, far],
  ]);
  expect(await ask("search_contacts", { search: "pat" })).toMatchObject([
    { id: near, owner_name: "Robin Tester", owner_email: null },
  ]);
  expect(await ask("search_contacts", { in_precinct: there })).toEqual([]);
  expect(await ask("search_contacts", { with_owner: insider.id })).toEqual([]);
  expect(await ask("export_contacts")).toMatchObject({ total: 1, rows: [{ id: near }] });
  expect(await read("supporter_contacts", "id")).toEqual([near]);
  expect(await read("contact_history", "contact_id")).toEqual([near]);
  expect(await organizer.pulled("supporter_contacts")).toEqual([]);
});

test("they change a contact inside, and can move none in or out", async () => {
  const edit = (id: string) =>
    organizer.attempt("contact.edit", { id, changes: { relationship: "Friend" } });
  const move = (id: string, precinct_id: string) =>
    organizer.api.from("supporter_contacts").update({ precinct_id }).eq("id", id).select("id");
  expect([await edit(near), await edit(far)]).toEqual(["applied", "contact_is_gone"]);
  expect((await move(far, here)).data).toEqual([]);
  expect((await move(near, there)).error?.message).toMatch(/row-level security/);

  const placed = (id: string) => ({ target_contact_id: id, target_precinct_id: here });
  const corrected = (id: string) => ({ target_contact_id: id, new_address: "1 Elm St" });
  for (const id of [far, nowhere]) {
    await expectUnknown(organizer, "choose_contact_precinct", placed, id);
    await expectUnknown(organizer, "correct_contact_address", corrected, id);
    await expectUnknown(
      organizer,
      "merge_contacts",
      (merged_id) => ({ kept_id: near, merged_id }),
      id,
    );
  }
  await ask("choose_contact_precinct", placed(near));
  await expect(
    ask("choose_contact_precinct", { ...placed(near), target_precinct_id: there }),
  ).rejects.toThrow(/outside your counties/);
});

test("the unplaced are those who were met in the county, and not their own from elsewhere", async () => {
  const own = await organizer.addContact({ precinct_id: there });
  await world.query(
    "update public.supporter_contacts set placement = 'po_box' where id = any ($1)",
    [[near, far, own]],
  );
  const { data } = await contactsIn(organizer.api, [world.own.county])
    .eq("placement", "po_box")
    .throwOnError();
  expect(data).toMatchObject([{ id: near }]);
  expect(await ask("get_waiting_for_staff")).toMatchObject([{ unplaced_contacts: 1 }]);
});

test("an invitation reaches no contact outside, and names none", async () => {
  const service = await serviceClient(organizer.campaign);
  const request = { inviter: organizer.id, contact_ids: [far], kind: "invitation", words: "Hello" };
  const { data } = await service.rpc("invite_contacts", request).throwOnError();
  expect(data.leftOut).toEqual([{ name: far, email: "", reason: "not_a_contact" }]);
});

test("they merge two contacts inside, unless one is known to be someone outside", async () => {
  const [kept_id, merged_id, linked] = await Promise.all(
    [1, 2, 3].map(() => outsider.addContact({ precinct_id: here })),
  );
  await rpc(world.staff, "link_records", { one_id: linked, other_id: outsider.id });
  await expect(ask("merge_contacts", { kept_id, merged_id: linked })).rejects.toThrow(/deleted/);
  await ask("merge_contacts", { kept_id, merged_id });
  expect(await read("supporter_contacts", "id")).not.toContain(merged_id);
});

test("they hand on the county's held contacts, to someone who lives there", async () => {
  const leaver = await newResident(world, there);
  const [inside, outside] = [
    await leaver.addContact({ precinct_id: here }),
    await leaver.addContact({ precinct_id: there }),
  ];
  await deactivate(world.staff, leaver).throwOnError();

  expect(await ask("get_held_contact_groups")).toMatchObject([{ contacts: 1 }]);
  expect(await ask("get_held_contacts", { first_row: 0, row_count: 9 })).toMatchObject([
    { id: inside },
  ]);
  await expectUnknown(organizer, "hand_on_contacts", (heir_id) => ({ heir_id }), outsider.id);
  expect(await ask("hand_on_contacts", { heir_id: insider.id })).toBe(1);
  const [left] = await world.query(
    "select supporter_id from public.supporter_contacts where id = $1",
    [outside],
  );
  expect(left.supporter_id).toBeNull();
});

test("they read the accounts of those who live in the county, and change none", async () => {
  await world.query(
    `insert into private.devices (user_id, device, kind, last_synced_at)
    select unnest($1::uuid[]), 'old', 'iPhone', now() - interval '9 days'`,
    [[insider.id, outsider.id]],
  );
  const page = { first_row: 0, row_count: 100 };
  expect(await ask("get_people", { search: "", among: "everyone", ...page })).toMatchObject([
    { user_id: insider.id, campaign_contacts: 1 },
  ]);
  expect(await ask("get_quiet_phones", page)).toMatchObject([{ user_id: insider.id }]);
  const readable = [organizer.id, insider.id].sort();
  const searched = await ask("search_profiles", { words: ["robin"] });
  expect(searched.map(({ user_id }) => user_id).sort()).toEqual(readable);
  for (const table of ["profiles", "activists"])
    expect((await read(table, "user_id")).sort()).toEqual(readable);

  expect(await ask("get_sessions", { target_user_id: insider.id })).toHaveLength(1);
  await expectUnknown(organizer, "get_sessions", (id) => ({ target_user_id: id }), outsider.id);
  await expectUnknown(
    organizer,
    "get_user_verification_status",
    (id) => ({ user_id_param: id }),
    outsider.id,
  );
  for (const name of ["deactivate_user", "end_sessions"])
    await expect(ask(name, { target_user_id: insider.id })).rejects.toThrow(/Only staff/);
});
