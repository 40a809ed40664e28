import { beforeAll, expect, test } from "vitest";
import { type TwoCounties, twoCounties } from "../support/listed-counties.ts";
import { newResident } from "../support/neighbors.ts";
import type { Supporter } from "../support/people.ts";
import { newPhone } from "../support/phone.ts";
import { planEvent } from "../support/plans.ts";
import { rpc } from "../support/staff-calls.ts";
import { addTurf, assign, doorsOn } from "../support/turfs.ts";

let world: TwoCounties;
let outsider: Supporter;

beforeAll(async () => {
  world = await twoCounties();
  outsider = await newResident(world, world.other.precinctId);
});

const link = (one_id: string, other_id: string) =>
  rpc(world.staff, "link_records", { one_id, other_id });
const personOf = (reader: Supporter, record_id: string) => rpc(reader, "get_person", { record_id });
const recordsOf = async (id: string) =>
  (await personOf(world.staff, id)).records.map((record) => record.id);

test("a sign-up at their door waits for staff if its contact is known to be someone outside", async () => {
  const { organizer, own, other, query } = world;
  await assign(organizer, await addTurf(organizer.campaign, [["Cy", "Di"]], own.precinctId));
  const phone = await newPhone(organizer);
  await phone.sync();
  const [door] = await doorsOn(phone);
  const [cy, di] = door.people;
  const [bait, honest] = [
    await organizer.addContact({ contact_name: cy.name }),
    await organizer.addContact({ contact_name: di.name }),
  ];
  const target = await outsider.addContact({ precinct_id: other.precinctId });
  await link(bait, target);

  for (const [id, voter] of [
    [bait, cy],
    [honest, di],
  ]) {
    const at = { turf_door_id: door.id, turf_id: door.turf_id, door_id: door.door_id };
    const input = { id, ...at, voter_id: voter.id };
    expect(await organizer.attempt("contact.sign_up", input)).toBe("applied");
  }
  await phone.sync();

  expect(await recordsOf(di.id)).toContain(honest);
  expect(await personOf(organizer, target)).toBeNull();
  expect(
    await query("select other_id, evidence from private.suggestions where record_id = $1", [bait]),
  ).toEqual([{ other_id: cy.id, evidence: ["signed_up_at_door"] }]);
});

test("two names on their roster become one person, unless one is known to be someone outside", async () => {
  const { organizer, own, query } = world;
  const [{ id: shift_id }] = (await planEvent(organizer, { precinct_id: own.precinctId })).shifts;

  /** Books a resident, and says that a walk-in is the same person. Gives whether they were linked. */
  async function sameAsWalkIn(contact_name: string, knownAs?: string) {
    const resident = await newResident(world, own.precinctId);
    // A voter says where their person lives, whoever else is linked.
    await link(resident.id, own.voters[contact_name].id);
    const [id, other_id] = [crypto.randomUUID(), crypto.randomUUID()];
    const person = { user_id: resident.id };
    await rpc(organizer, "add_to_shift", { rsvp_id: other_id, target_shift_id: shift_id, person });
    await organizer.attempt("roster.walk_in", { id, shift_id, contact_name, seen: [] });
    const [{ guest_id }] = await query("select guest_id from private.rsvps where id = $1", [id]);
    if (knownAs) await link(guest_id, knownAs);
    const same = { id, other_id, shift_id, is_same: true, seen: [] };
    expect(await organizer.attempt("roster.namesakes", same)).toBe("applied");
    return (await recordsOf(resident.id)).includes(guest_id);
  }

  expect(await sameAsWalkIn("Ada")).toBe(true);
  expect(await sameAsWalkIn("Bo", outsider.id)).toBe(false);
  expect(await personOf(organizer, outsider.id)).toBeNull();
});
