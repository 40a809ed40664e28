import { beforeAll, expect, test } from "vitest";
import { matchAt, outage } from "../support/census.ts";
import { useFunctionHost } from "../support/function-host.ts";
import {
  apiClient,
  mutation,
  newCaptain,
  newStaffMember,
  newSupporter,
} from "../support/people.ts";
import { POINTS } from "../support/squares.ts";

const HOME = "12 Oak St, Ames, IA 50010";
const GEOCODER_OFF = { settings: {} };

const host = useFunctionHost();

let owner;
let staff;

beforeAll(async () => {
  [owner, staff] = [await newSupporter(host.campaign), await newStaffMember(host.campaign)];
});

async function place(options = {}) {
  const { status, body } = await host.call("place-contacts", "", { key: "secret", ...options });
  expect(status).toBe(200);
  return body;
}

const contacts = () => owner.api.from("supporter_contacts");
const metInTheEast = (address) => owner.addContact({ address, precinct_id: host.precincts.east });
const edit = (id, changes) => owner.push(mutation("contact.edit", { id, changes }));

/** The contact's placement and precinct, as staff read them. */
async function whereIs(id: string) {
  const { data } = await staff.api
    .from("supporter_contacts")
    .select("placement, precincts(pctid_txt)")
    .eq("id", id)
    .single();
  return [data.placement, data.precincts?.pctid_txt ?? null];
}

async function addMany(count: number) {
  const rows = Array.from({ length: count }, (_, house) => ({
    contact_name: "Pat",
    address: `${house + 1} Oak St 50010`,
  }));
  await contacts().insert(rows).throwOnError();
}

async function placements() {
  return new Set((await owner.storedContacts()).map((contact) => contact.placement));
}

test("a contact from a phone moves from where they were met to where they live, once", async () => {
  host.census.reply = matchAt(POINTS.west);
  const id = await metInTheEast(HOME);
  expect(await whereIs(id)).toEqual(["waiting", "east"]);

  expect(await place()).toEqual({ handled: 1, more: false });
  expect(await whereIs(id)).toEqual(["address", "west"]);
  await edit(id, { notes: "Wants a sign" });
  expect(await place()).toEqual({ handled: 0, more: false });
});

test("a contact from the table API is placed by all its address columns", async () => {
  host.census.reply = matchAt(POINTS.west);
  const id = crypto.randomUUID();
  const columns = { address: "12 Oak St", city: "Ames", state: "Iowa", zip_code: "50010" };
  await contacts().insert({ id, contact_name: "Pat", ...columns });
  await place();

  expect(await whereIs(id)).toEqual(["address", "west"]);
  expect(host.census.asked[0].searchParams.get("address")).toBe("12 oak st, ames, ia, 50010");
});

test.for([
  [HOME, "zip_guess", "middle"],
  ["Ames 50010", "zip_guess", "middle"],
  ["12 Oak St, Elmore, MN 50010", "zip_guess", "middle"],
  ["PO Box 12, Ames, IA 50010", "po_box", "east"],
  ["RR 2 Box 15, Ames, IA 50010", "rural_route", "east"],
  ["50010 Oak St", "not_found", "east"],
  ["12 Oak St, Nevada", "not_found", "east"],
  ["Friley Hall, Ames, IA 50012", "not_found", "east"],
  ["12 Oak St, Omaha, NE", "outside", null],
  ["12 Oak St, Davenport, IA 52801", "outside", null],
])("with no geocoder, %s is kept as %s, in %s", async ([address, ...expected]) => {
  const id = await metInTheEast(address);
  await place(GEOCODER_OFF);
  expect(await whereIs(id)).toEqual(expected);
});

test.for([
  ["outside the district", POINTS.outside, ["outside", null]],
  ["with its coordinates swapped", POINTS.west.toReversed(), ["not_found", "east"]],
])("an address found %s is kept, unplaced, for staff", async ([, point, expected]) => {
  host.census.reply = matchAt(point);
  const id = await metInTheEast("12 Oak St, Ames");
  await place();
  expect(await whereIs(id)).toEqual(expected);
});

test("a guess stays where they were met if their ZIP area reaches there", async () => {
  const id = await owner.addContact({ address: HOME, precinct_id: host.precincts.west });
  await place(GEOCODER_OFF);
  expect(await whereIs(id)).toEqual(["zip_guess", "west"]);
});

test("the answer about an address that was edited meanwhile is not taken", async () => {
  const id = await metInTheEast(HOME);
  host.census.reply = async () => {
    await edit(id, { address: "PO Box 12" });
    return matchAt(POINTS.west)();
  };
  await place();
  expect(await whereIs(id)).toEqual(["po_box", "east"]);
});

test("clearing the address returns them to where they were met", async () => {
  host.census.reply = matchAt(POINTS.west);
  const id = await metInTheEast(HOME);
  await place();
  await edit(id, { address: null });
  await place();
  expect(await whereIs(id)).toEqual([null, "east"]);
});

const IN_AMES = { address: HOME, city: "Ames", state: "IA", zip_code: "50010" };

async function partsOf(id: string) {
  return Object.values(
    (await contacts().select("city, state, zip_code").eq("id", id).single()).data,
  );
}

test("a contact who moves to another town leaves their precinct, and its captain", async () => {
  const captain = await newCaptain(staff, host.precincts.middle);
  const id = await owner.addContact(IN_AMES);
  await place(GEOCODER_OFF);
  expect(await captain.pulled("supporter_contacts")).toMatchObject([{ id }]);

  await edit(id, { address: "5 Elm St, Sioux City, IA 51101" });
  await place(GEOCODER_OFF);
  expect(await whereIs(id)).toEqual(["outside", null]);
  expect(await captain.pulled("supporter_contacts")).toEqual([]);

  host.census.reply = matchAt(POINTS.east);
  await place();
  expect(host.census.asked[0].searchParams.get("address")).toBe("5 elm st, sioux city, ia, 51101");
});

test.for([
  [HOME, "14 Oak St, Ames, IA 50010-1234", ["Ames", "IA", "50010"]],
  [HOME, "14 Oak St, Ames, IA 50014", ["Ames", "IA", null]],
  [HOME, "50010 Ames St, Sioux City", [null, null, null]],
  [HOME, "5 Elm St Sioux City", [null, null, null]],
  [HOME, null, [null, null, null]],
  ["12 Oak St", "14 Oak St", ["Ames", "IA", "50010"]],
  ["12 Oak St", "5 Elm St Sioux City 51101", [null, null, null]],
  [null, "51101", [null, null, null]],
])("from %s to %s, the city, state and ZIP code become %j", async ([former, address, parts]) => {
  const id = await owner.addContact({ ...IN_AMES, address: former });
  await contacts().update({ address }).eq("id", id).throwOnError();
  expect(await partsOf(id)).toEqual(parts);
});

test.for([
  ["PO Box 21, Ames, IA 50010", "west"],
  ["PO Box 21, Sioux City, IA 51101", null],
])(
  "with the address %s, a precinct that staff chose in Ames becomes %s",
  async ([address, kept]) => {
    const id = await owner.addContact({ address: "PO Box 12, Ames, IA 50010" });
    const choice = { target_contact_id: id, target_precinct_id: host.precincts.west };
    await staff.api.rpc("choose_contact_precinct", choice).throwOnError();
    await edit(id, { address });
    await place(GEOCODER_OFF);
    expect(await whereIs(id)).toEqual(["po_box", kept]);
  },
);

test("a precinct that was set by hand survives another fruitless try", async () => {
  const id = await metInTheEast("12 Oak St");
  await place(GEOCODER_OFF);
  await contacts().update({ precinct_id: host.precincts.west }).eq("id", id);
  await place();
  expect(await whereIs(id)).toEqual(["not_found", "west"]);
});

test("a guess is refined once the geocoder is switched on", async () => {
  const id = await metInTheEast(HOME);
  await place(GEOCODER_OFF);
  expect((await place(GEOCODER_OFF)).handled).toBe(0);

  host.census.reply = matchAt(POINTS.west);
  await place();
  expect(await whereIs(id)).toEqual(["address", "west"]);
});

test("a guess made in an outage is refined after a pause", async () => {
  host.census.reply = outage;
  const id = await metInTheEast(HOME);
  await place();
  host.census.reply = matchAt(POINTS.west);
  await place();
  expect(await whereIs(id)).toEqual(["zip_guess", "middle"]);

  await host.campaign.query("update private.contact_homes set due_at = due_at - interval '1 min'");
  await place();
  expect(await whereIs(id)).toEqual(["address", "west"]);
});

test("in an outage everyone gets a guess, and the Census is soon left alone", async () => {
  host.census.reply = outage;
  await addMany(30);
  expect(await place()).toEqual({ handled: 30, more: false });
  expect(await placements()).toEqual(new Set(["zip_guess"]));
  expect(host.census.asked).toHaveLength(8);
});

test("a run that cannot finish says so, and the next goes on from there", async () => {
  await addMany(205);
  await host.campaign.query("update public.supporter_contacts set address = 'PO Box 12'");
  expect(await place()).toEqual({ handled: 200, more: true });
  expect(await place()).toEqual({ handled: 5, more: false });
  expect(await placements()).toEqual(new Set(["po_box"]));
});

test("only the secret key starts a run, even with a staff member's token", async () => {
  const id = await metInTheEast(HOME);
  const headers = { authorization: `Bearer ${staff.token}` };
  expect((await host.call("place-contacts", {}, { headers })).status).toBe(403);
  expect((await host.call("place-contacts", {}, { key: "sb_secret_wrong" })).status).toBe(401);
  expect(await whereIs(id)).toEqual(["waiting", "east"]);
});

test.for([
  ["claim_contacts_to_place", { has_geocoder: true, batch_size: 1 }],
  ["record_contact_homes", { homes: [] }],
  ["count_use", { limit_name: "any", subject: "one", allowed: 1, window_seconds: 1 }],
  ["recall_geocode", { address_hash: "" }],
  ["keep_geocode", { address_hash: "", answer: {}, days: 1 }],
])("%s is the functions' alone", async ([name, parameters]) => {
  for (const api of [staff.api, await apiClient(host.campaign)]) {
    expect((await api.rpc(name, parameters)).error.code).toBe("42501");
  }
});
