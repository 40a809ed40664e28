import { PRECINCTS, STAFF, TURFS } from "./cast.ts";
import { emailOf } from "./deeds.ts";
import { deactivate, right } from "./model.ts";
import { MOST_UNCOMMITTED } from "./network.ts";
import { NEXT_HANDLER } from "./releases.ts";
import type { World } from "./world.ts";

// What the campaign's office does meanwhile.

type Change = {
  what: string;
  as: string | null;
  statement: string;
  values: unknown[];
  done(): void;
};

/** It stays open until the run commits it, or the next change does. */
async function begin(world: World, { what, as, statement, values, done }: Change): Promise<void> {
  if (world.database.uncommitted.length >= MOST_UNCOMMITTED) await world.database.commitAll();
  const transaction = await world.database.begin(as);
  await transaction.query(statement, values);
  transaction.onCommit = done;
  world.staffChange = transaction;
  world.count(what, values.join(" "));
}

export async function commitStaffChange({ staffChange }: World): Promise<void> {
  if (staffChange?.isOpen) await staffChange.commit();
}

function activePeople({ phones, model }: World): string[] {
  return phones.map(({ person }) => person).filter((person) => !model.deactivated.has(person));
}

const CAPTAINCY = {
  what: "captaincies changed",
  as: STAFF,
  give: "select public.appoint_captain($1, $2)",
  take: "select public.revoke_captain($1, $2)",
};

const TURF = {
  what: "turfs given or taken",
  as: null,
  give: "select private.lend_turf($2, $1)",
  take: "update private.turf_assignments set ended_at = now() where (user_id, turf_id) = ($1, $2) and ended_at is null",
};

export async function changeRights(world: World): Promise<void> {
  await commitStaffChange(world);
  const { random, model } = world;
  const person = random.maybePick(activePeople(world));
  if (!person) return;
  const kind = random.pick([CAPTAINCY, TURF]);
  const place = kind === TURF ? random.pick(TURFS).id : random.pick(PRECINCTS);
  const held = right(person, place);
  await begin(world, {
    ...kind,
    statement: model.rights.has(held) ? kind.take : kind.give,
    values: [person, place],
    done: () => model.rights.delete(held) || model.rights.add(held),
  });
}

/** With nothing else open: the model cannot tell who owned a contact in the middle of a push. */
export async function changeStanding(world: World): Promise<void> {
  await world.database.commitAll();
  const { random, model } = world;
  const person = random.pick([...model.deactivated, random.pick(world.phones).person]);
  if (model.deactivated.has(person)) {
    const statement = "select public.reactivate_user($1)";
    const done = () => model.deactivated.delete(person);
    await begin(world, { what: "reactivations", as: STAFF, statement, values: [person], done });
  } else {
    const heir = random.pick([null, ...activePeople(world).filter((other) => other !== person)]);
    const statement = "select public.deactivate_user($1, $2)";
    const done = () => deactivate(model, person, heir);
    await begin(world, {
      what: "deactivations",
      as: STAFF,
      statement,
      values: [person, heir],
      done,
    });
  }
  await commitStaffChange(world);
}

export async function eraseSomeone(world: World): Promise<void> {
  await commitStaffChange(world);
  const { model, ledger } = world;
  const id = world.random.maybePick([...model.contacts.keys()]);
  if (!id) return;
  await begin(world, {
    what: "erasures",
    as: STAFF,
    statement: "select public.erase_person(array[$1::text])",
    values: [emailOf(id)],
    done() {
      model.contacts.delete(id);
      ledger.erased(id);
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

export async function backUp(world: World): Promise<void> {
  world.backups.push({ rows: await world.database.backUp(), model: structuredClone(world.model) });
  world.count("backups");
}

/** The worst case: the old database cannot be read, so nothing is carried over from it. */
export async function restore(world: World): Promise<void> {
  const { rows, model } = world.random.pick(world.backups);
  world.network.failUncommitted();
  await world.database.load(rows);
  await world.database.owner`select private.begin_generation()`;
  world.model = structuredClone(model);
  world.count("restores");
}
