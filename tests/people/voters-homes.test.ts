import { beforeAll, expect, test } from "vitest";
import { useFunctionHost } from "../support/function-host.ts";
import {
  newCaptain,
  newStaffMember,
  newSupporter,
  newVerifiedSupporter,
} from "../support/people.ts";
import { POINTS, publishSquares } from "../support/squares.ts";
import { rpc } from "../support/staff-calls.ts";

const host = useFunctionHost();

let staff;
let owner;
let houses = 100;

beforeAll(async () => {
  staff = await newStaffMember(host.campaign);
  owner = await newSupporter(host.campaign);
});

const query = (text, ...values) => host.campaign.query(text, values);

async function addDoor(square: string) {
  const [door] = await query(
    `insert into private.doors (house_number, street, city, zip_code, precinct_id, longitude, latitude, located_by)
    values ($1, 'N Oak St', 'Ames', '50010', $2, $3, $4, 'file') returning id, house_number`,
    String(++houses),
    host.precincts[square],
    ...POINTS[square],
  );
  return door;
}

/** A voter in the west, where the ZIP code alone would guess the middle, and a contact who is linked to them. */
async function linked(fields = (_house: string) => ({})) {
  const door = await addDoor("west");
  const [voter] = await query(
    "insert into private.voters (door_id, first_name, last_name) values ($1, 'Karen', 'Berg') returning id",
    door.id,
  );
  const id = await owner.addContact(fields(door.house_number));
  await rpc(staff, "link_records", { one_id: id, other_id: voter.id });
  return { id, voter, door };
}

async function stored(id: string) {
  const [{ placed }] = await query(
    `select concat_ws(' ', placement, pctid_txt) as placed
    from public.supporter_contacts as contact left join public.precincts on precincts.id = precinct_id
    where contact.id = $1`,
    id,
  );
  return placed;
}

async function placed(id: string) {
  expect((await host.call("place-contacts", {}, { key: "secret" })).status).toBe(200);
  return stored(id);
}

const move = async (voter, square) =>
  query(
    "update private.voters set door_id = $2 where id = $1",
    voter.id,
    (await addDoor(square)).id,
  );

test.for([
  [null, "address west"],
  ["HOUSE North Oak Street Apt 2, Ames, IA", "address west"],
  ["HOUSE N Oak St", "address west"],
  ["PO Box 9, Ames, IA 50010", "address west"],
  ["Ames", "address west"],
  ["50010", "address west"],
  ["50158", "zip_guess east"],
  ["Nevada", "not_found"],
  ["9 Elm St, Ames, IA 50010", "zip_guess middle"],
  ["9 Elm St", "not_found"],
])("a linked contact who gave %s is placed as: %s", async ([address, expected]) => {
  const { id } = await linked((house) => ({ address: address?.replace("HOUSE", house) }));
  expect(await placed(id)).toBe(expected);
});

test("they go to the voter's captain with no address, and back when they are unlinked", async () => {
  const captain = await newCaptain(staff, host.precincts.west);
  const { id } = await linked(() => ({ precinct_id: host.precincts.east }));
  expect(await placed(id)).toBe("address west");
  for (const reader of [owner, captain]) {
    const rows = await reader.pulled("supporter_contacts");
    expect(rows).toMatchObject([{ id, address: null }]);
    expect(JSON.stringify(rows)).not.toMatch(/Oak|Berg/);
  }

  await rpc(staff, "unlink_records", { record_ids: [id] });
  expect(await placed(id)).toBe("east");
  expect(await captain.pulled("supporter_contacts")).toEqual([]);
});

test("they move with the voter, also from the address that was the voter's, until they give another", async () => {
  const { id, voter } = await linked((house) => ({ address: `${house} N Oak St, Ames 50010` }));
  expect(await placed(id)).toBe("address west");
  await move(voter, "middle");
  await move(voter, "east");
  expect(await placed(id)).toBe("address east");

  await owner.attempt("contact.edit", { id, changes: { address: "9 Elm St, Ames, IA 50010" } });
  expect(await placed(id)).toBe("zip_guess middle");
});

test("they follow a door that is placed anew, but not out of a precinct that staff chose", async () => {
  const [one, chosen] = [await linked(), await linked()];
  await rpc(staff, "choose_contact_precinct", {
    target_contact_id: chosen.id,
    target_precinct_id: host.precincts.middle,
  });
  await placed(one.id);
  await query("update private.doors set longitude = $1 where id = any ($2)", POINTS.east[0], [
    one.door.id,
    chosen.door.id,
  ]);
  expect([await placed(one.id), await placed(chosen.id)]).toEqual([
    "address east",
    "chosen middle",
  ]);
});

test("a voter's address places anyone alike, so that trying addresses tells nothing of the voter", async () => {
  const { id } = await linked();
  const { house_number } = await addDoor("west");
  const address = `${house_number} N Oak St, Ames, IA 50010`;
  const unlinked = await owner.addContact({ address });
  await owner.attempt("contact.edit", { id, changes: { address } });
  expect([await placed(id), await placed(unlinked)]).toEqual(["address west", "address west"]);
});

test("the matcher's guess places an unverified account's contact only once the account is verified", async () => {
  const { voter } = await linked();
  const stranger = await newSupporter(host.campaign);
  const id = await stranger.addContact({ address: "Ames" });
  await query("select private.link($1, $2, 'verified_address')", id, voter.id);
  expect(await placed(id)).toBe("not_found");

  await query("update public.profiles set email_verified = true where user_id = $1", stranger.id);
  expect(await placed(id)).toBe("address west");
});

test("a guessed name and street get the same answer, right or wrong", async () => {
  const { voter, door } = await linked();
  const guesser = await newVerifiedSupporter(host.campaign);
  const address = `${door.house_number} N Oak St`;
  const [right, wrong] = [
    await guesser.addContact({ address }),
    await guesser.addContact({ address }),
  ];
  await query("select private.link($1, $2, 'same_home')", right, voter.id);
  expect([await placed(right), await placed(wrong)]).toEqual(["not_found", "not_found"]);
});

test("new boundaries move them with their voter's door at once", async () => {
  const { id } = await linked();
  await placed(id);
  await publishSquares(host.campaign, -0.1);
  expect(await stored(id)).toBe("address middle");
});
