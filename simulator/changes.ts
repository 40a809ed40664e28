import { STAFF } from "./cast.ts";
import { followWaitingVisits } from "./choices.ts";
import type { Role } from "./database.ts";
import { MOST_UNCOMMITTED } from "./network.ts";
import type { World } from "./world.ts";

// How anyone who is online, and so has no queue, changes the database.

type Change = {
  what: string;
  /** Staff, unless it says. */
  as?: Role;
  statement: string;
  values: unknown[];
  /** Tells the model, once it has committed. */
  done?(): unknown;
};

export async function commitChange({ change }: World): Promise<void> {
  if (change?.isOpen) await change.commit();
}

/** It stays open until the run commits it, or the next change does. */
export async function beginChange(world: World, change: Change): Promise<void> {
  const { what, as = { person: STAFF }, statement, values, done } = change;
  await commitChange(world);
  if (world.database.uncommitted.length >= MOST_UNCOMMITTED) await world.database.commitAll();
  const transaction = await world.database.begin(as);
  await transaction.query(statement, values);
  transaction.onCommit = async () => {
    await done?.();
    await followWaitingVisits(world);
  };
  world.change = transaction;
  world.count(what, values.join(" "));
}

export async function makeChange(world: World, change: Change): Promise<void> {
  await beginChange(world, change);
  await commitChange(world);
}

/** What staff read before they act, with nothing under way that could outdate it. */
export async function askAsStaff<Row>(
  { database }: World,
  statement: string,
  values: unknown[],
): Promise<Row[]> {
  await database.commitAll();
  const transaction = await database.begin({ person: STAFF });
  const rows = await transaction.query<Row>(statement, values);
  await transaction.commit();
  return rows;
}
