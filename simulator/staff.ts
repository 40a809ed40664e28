import { PRECINCTS } from "./cast.ts";
import { askAsStaff, beginChange, commitChange, makeChange } from "./changes.ts";
import { emailOf } from "./deeds.ts";
import { erase } from "./model/contacts.ts";
import { right } from "./model/model.ts";
import { deactivate } from "./model/rights.ts";
import { NEXT_HANDLER } from "./releases.ts";
import type { World } from "./world.ts";

// What the campaign's office does about people meanwhile.

export function activePeople({ phones, model }: World): string[] {
  return phones.map(({ person }) => person).filter((person) => !model.deactivated.has(person));
}

/** Gives it, or takes it from someone who has it. */
export async function changeCaptaincy(world: World, person: string, precinct: string) {
  await commitChange(world);
  const { captaincies } = world.model;
  const held = right(person, precinct);
  world.everAppointed.set(held, { person, precinct });
  await beginChange(world, {
    what: "captaincies changed",
    statement: `select public.${captaincies.has(held) ? "revoke" : "appoint"}_captain($1, $2)`,
    values: [person, precinct],
    done: () => captaincies.delete(held) || captaincies.set(held, world.clock.time),
  });
}

/** The same for a turf. */
export async function changeAssignment(world: World, person: string, turf: string) {
  await commitChange(world);
  const { assignments, turfs } = world.model;
  const held = right(person, turf);
  await beginChange(world, {
    what: "turfs given or taken",
    statement: `select public.${assignments.has(held) ? "unassign" : "assign"}_turf($1, $2)`,
    values: [turf, person],
    done() {
      if (!assignments.delete(held)) assignments.set(held, world.clock.time);
      turfs.get(turf)?.add(person);
    },
  });
}

export async function changeRights(world: World): Promise<void> {
  await commitChange(world);
  const { random, model } = world;
  const person = random.maybePick(activePeople(world));
  if (!person) return;
  const [change, place] = random.chance(0.5)
    ? [changeCaptaincy, random.pick(PRECINCTS)]
    : [changeAssignment, random.pick([...model.turfs.keys()])];
  await change(world, person, place);
  // On second thoughts.
  if (random.chance(0.15)) await change(world, person, place);
}

export function reactivate(world: World, person: string): Promise<void> {
  return makeChange(world, {
    what: "reactivations",
    statement: "select public.reactivate_user($1)",
    values: [person],
    done: () => world.model.deactivated.delete(person),
  });
}

/** With nothing else open: the model cannot tell who owned a contact in the middle of a push. */
export async function changeStanding(world: World): Promise<void> {
  await world.database.commitAll();
  const { random, model } = world;
  const person = random.pick([...model.deactivated, random.pick(world.phones).person]);
  if (model.deactivated.has(person)) return reactivate(world, person);

  const heir = random.pick([null, ...activePeople(world).filter((other) => other !== person)]);
  await makeChange(world, {
    what: "deactivations",
    statement: "select public.deactivate_user($1, $2)",
    values: [person, heir],
    done: () => deactivate(model, person, heir),
  });
}

/** Everyone else whom the preview shows at that number. A housemate who is still unsent is not there. */
async function housematesOf(world: World, id: string, landline: string): Promise<string[]> {
  const records = await askAsStaff<{ id: string }>(
    world,
    "select id from jsonb_to_recordset(public.preview_erasure(array[$1::text]) -> 'records') as found (id uuid)",
    [landline],
  );
  return records.map((record) => record.id).filter((other) => other !== id);
}

export async function eraseSomeone(world: World): Promise<void> {
  await commitChange(world);
  const { model, ledger, random } = world;
  // The model does not follow the erasure of a voter, with their visits.
  const people = [...model.contacts.keys(), ...model.forms.keys()];
  const id = random.maybePick(people.filter((one) => !ledger.linked.has(one)));
  if (!id) return;
  const landline = model.contacts.get(id)?.landline;
  const spared = landline ? await housematesOf(world, id, landline) : [];
  await beginChange(world, {
    what: spared.length > 0 ? "erasures with someone spared" : "erasures",
    statement: "select public.erase_person($1::text[], $2::uuid[])",
    values: [[emailOf(id), ...(landline ? [landline] : [])], spared],
    done() {
      erase(model, id);
      ledger.erased.add(id);
    },
  });
}

export function revokeSessions(world: World): void {
  world.auth.revokeSessionsOf(world.random.pick(world.phones).person);
  world.count("sessions revoked");
}

export async function deployNext(world: World): Promise<void> {
  if (world.isNextDeployed) return;
  await world.database.owner.unsafe(NEXT_HANDLER);
  world.isNextDeployed = true;
  world.count("deployments");
}
