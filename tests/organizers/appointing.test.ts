import { afterAll, beforeAll, expect, test } from "vitest";
import {
  deactivate,
  newOrganizer,
  newStaffMember,
  newSupporter,
  newVerifiedSupporter,
  type Supporter,
  serviceClient,
  signInAgain,
} from "../support/people.ts";
import { openSquares, publishSquares } from "../support/squares.ts";
import { logged, rpc } from "../support/staff-calls.ts";

let campaign;
let staff: Supporter;

beforeAll(async () => {
  campaign = await openSquares();
  staff = await newStaffMember(campaign);
});

afterAll(() => campaign.close());

const set = ({ id }, counties, rights = {}, by = staff) =>
  rpc(by, "set_organizer", { target_user_id: id, counties, ...rights });
const listed = async ({ id }) =>
  (await rpc(staff, "list_organizers")).find(({ user_id }) => user_id === id);
const onPhone = async (person: Supporter) => (await person.pulled("profiles"))[0].organizes;
const precinctsOf = (person: Supporter) => rpc(person, "get_precinct_organizing_stats");

test("staff appoint an organizer, change what they hold and end it, and each change is logged once", async () => {
  const person = await newVerifiedSupporter(campaign);
  for (const _ of [1, 2]) await set(person, ["Story", "Marshall", "Story"], { can_export: true });
  const both = { counties: ["Marshall", "Story"], can_export: true, can_write: false };
  expect(await listed(person)).toMatchObject({ ...both, name: "Robin Tester", is_in_force: true });
  expect(await onPhone(person)).toEqual(both);
  const among = { search: "", among: "organizers", first_row: 0, row_count: 9 };
  expect(await rpc(staff, "get_people", among)).toMatchObject([{ user_id: person.id }]);

  await set(person, ["Marshall"], { can_write: true });
  expect(await onPhone(person)).toEqual({
    counties: ["Marshall"],
    can_export: false,
    can_write: true,
  });
  expect(await precinctsOf(person)).toMatchObject([{ county_name: "Marshall" }]);

  await set(person, []);
  expect([await listed(person), await onPhone(person)]).toEqual([undefined, null]);
  await expect(precinctsOf(person)).rejects.toThrow("Only staff");
  expect(await logged(staff, "organizer_set")).toHaveLength(2);
  expect(await logged(staff, "organizer_removed")).toHaveLength(1);
});

test("an appointment that cannot be made says why", async () => {
  const organizer = await newOrganizer(staff, ["Story"]);
  await expect(set(organizer, ["Storey"])).rejects.toThrow("no county called “Storey”");
  await expect(set(organizer, null)).rejects.toThrow("Give a list");
  await expect(set({ id: crypto.randomUUID() }, ["Story"])).rejects.toThrow("no such account");
  await expect(set(await newSupporter(campaign), ["Story"])).rejects.toThrow("must verify");
  await expect(set(organizer, ["Marshall"], {}, organizer)).rejects.toThrow("Only staff");
  await expect(rpc(organizer, "list_organizers")).rejects.toThrow("Only staff");
  expect(await listed(organizer)).toMatchObject({ counties: ["Story"] });

  await deactivate(staff, organizer).throwOnError();
  expect(await listed(organizer)).toBeUndefined();
  await expect(set(organizer, ["Story"])).rejects.toThrow("Reactivate it first");
});

test("a new device needs a code, which the command can give", async () => {
  const device = await signInAgain(await newOrganizer(staff, ["Story"]));
  await expect(precinctsOf(device)).rejects.toThrow("needs a code");
  await rpc(device, "send_sign_in_code");

  const service = await serviceClient(campaign);
  const { data: code } = await service.rpc("create_sign_in_code", {
    address: device.credentials.email,
  });
  expect(await rpc(device, "confirm_sign_in", { code })).toBe("confirmed");
  expect(await precinctsOf(device)).toHaveLength(2);
});

test("erasing an organizer ends the role, and leaves the campaign their lists", async () => {
  const organizer = await newOrganizer(staff, ["Story"]);
  await rpc(organizer, "save_list", {
    list_id: crypto.randomUUID(),
    name: "Ames",
    filter: { all: [] },
  });
  await rpc(staff, "erase_person", { record_ids: [organizer.id] });

  const left = "select from private.organizer_grants where user_id = $1";
  expect(await campaign.query(left, [organizer.id])).toEqual([]);
  expect(await rpc(staff, "get_lists")).toMatchObject([{ name: "Ames", counties: ["Story"] }]);
});

test("a county that a new map lacks rests, and comes back with the next map", async () => {
  const [only, also] = [
    await newOrganizer(staff, ["Marshall"]),
    await newOrganizer(staff, ["Marshall", "Story"]),
  ];
  await publishSquares(campaign, 0, ["Story"]);
  expect([await onPhone(only), (await onPhone(also)).counties]).toEqual([null, ["Story"]]);
  await expect(precinctsOf(only)).rejects.toThrow("Only staff");
  expect(await listed(only)).toMatchObject({ counties: ["Marshall"] });

  await publishSquares(campaign);
  expect(await precinctsOf(only)).toMatchObject([{ county_name: "Marshall" }]);
});
