import { beforeAll, expect, test } from "vitest";
import { type TwoCounties, twoCounties } from "../support/listed-counties.ts";
import { expectUnknown } from "../support/neighbors.ts";
import { eventInput, newOrganizer, newVerifiedSupporter } from "../support/people.ts";
import { planEvent, readEvent } from "../support/plans.ts";
import { rpc } from "../support/staff-calls.ts";

let world: TwoCounties;

beforeAll(async () => {
  world = await twoCounties({ can_export: true });
});

const ask = (name: string, given = {}) => rpc(world.organizer, name, given);

async function livingIn({ precinctId }) {
  const person = await newVerifiedSupporter();
  await person.attempt("activist.set_precinct", { precinct_id: precinctId });
  return person;
}

test("an organizer plans and reads events in their county alone", async () => {
  const { staff, organizer, own, other } = world;
  const theirs = await planEvent(staff, { precinct_id: other.precinctId });
  const mine = await planEvent(organizer, { precinct_id: own.precinctId });

  expect(await ask("list_organized_events")).toMatchObject([{ id: mine.plan.id }]);
  const named = (target_event_id: string) => ({ target_event_id });
  for (const name of ["get_organized_event", "get_launch_board", "cancel_event", "delete_event"])
    await expectUnknown(organizer, name, named, theirs.plan.id);
  const change = (id: string) => ({ plan: { ...mine.plan, id }, based_on: theirs.version });
  await expectUnknown(organizer, "save_event", change, theirs.plan.id);
  await expect(planEvent(organizer, { precinct_id: other.precinctId })).rejects.toThrow(
    "their own counties",
  );
  const host_ids = [(await livingIn(other)).id];
  await expect(planEvent(organizer, { precinct_id: own.precinctId, host_ids })).rejects.toThrow(
    "Only an active account",
  );
});

test("a helper from the next county has only a name, on the page and in the export", async () => {
  const { staff, organizer, own, other, query } = world;
  const { plan, shifts } = await planEvent(organizer, { precinct_id: own.precinctId });
  const [near, far] = [await livingIn(own), await livingIn(other)];
  const add = (who, { id }) =>
    rpc(who, "add_to_shift", {
      rsvp_id: crypto.randomUUID(),
      target_shift_id: shifts[0].id,
      person: { user_id: id },
    });
  await add(organizer, near);
  await expect(add(organizer, far)).rejects.toThrow("There is no such account.");
  await add(staff, far);

  expect((await readEvent(organizer, plan.id)).shifts[0].rsvps).toMatchObject([
    { email: near.credentials.email, is_on_ground: true },
    { name: "Robin Tester", email: null, is_on_ground: false },
  ]);

  await query("update private.rsvps set attendance = 'attended' where shift_id = $1", [
    shifts[0].id,
  ]);
  const named = { target_event_id: plan.id };
  const { rows } = await ask("export_attendance", named);
  expect(rows.map(({ email }) => email).sort()).toEqual([near.credentials.email, null].sort());
  await expect(rpc(world.neighbor, "export_attendance", named)).rejects.toThrow(
    "no such event in your counties",
  );
  const reader = await newOrganizer(staff, [own.county]);
  await expect(rpc(reader, "export_attendance", named)).rejects.toThrow("the right to export");
});

test("results, combining and separating stop at the county line", async () => {
  const { staff, own, other } = world;
  const [first, second, beyond] = [own, own, other].map(({ precinctId }) =>
    eventInput({ precinct_id: precinctId }),
  );
  for (const event of [first, second, beyond]) await staff.attempt("event.create", event);
  const combine = (who, { id }) =>
    rpc(who, "combine_events", { kept_event_id: first.id, other_event_id: id });

  await expect(combine(world.organizer, beyond)).rejects.toThrow("Choose two events");
  await combine(world.organizer, second);
  await combine(staff, beyond);
  expect(await ask("get_event_results")).toMatchObject([{ event_id: first.id, combined: 1 }]);
  expect(await rpc(world.neighbor, "get_event_results")).toMatchObject([{ event_id: beyond.id }]);

  await rpc(world.neighbor, "separate_events", { kept_event_id: first.id });
  await ask("separate_events", { kept_event_id: first.id });
  expect(
    await world.query("select id from public.events where combined_into = $1", [first.id]),
  ).toEqual([{ id: beyond.id }]);
});

test("an offer to host is theirs if its sender lives in their county", async () => {
  const { staff, organizer, neighbor, own, other, query } = world;
  const [{ id: offer_id }] = await query(
    `insert into public.volunteer_requests (interest, first_name, last_name, email)
    values ('event', 'Ada', 'Sample', gen_random_uuid() || '@example.com') returning id`,
  );
  await rpc(staff, "link_records", { one_id: offer_id, other_id: own.voters.Ada.id });

  await expect(rpc(neighbor, "get_host_offer", { offer_id })).rejects.toThrow(
    "withdrawn or erased",
  );
  await expect(planEvent(neighbor, { precinct_id: other.precinctId, offer_id })).rejects.toThrow(
    "withdrawn or erased",
  );
  const { plan } = await planEvent(organizer, { precinct_id: own.precinctId, offer_id });
  expect(await ask("get_host_offer", { offer_id })).toMatchObject({ event_id: plan.id });
});
