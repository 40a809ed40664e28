import { DAY } from "#domain/formats/dates.ts";
import type { Row } from "#domain/sync/effect.ts";
import type { PullState } from "#domain/sync/records.ts";
import type { Cycle } from "./cycle.ts";
import type { Replica, SyncedTable } from "./replica.ts";

// A row that this version cannot parse is set aside, and the rest of its page is taken. Only its id is
// kept, so there is nothing more to sweep, or to lock when the lease runs out.

const REREAD_MS = DAY / 24;

export type Change = { table: string; readable: Row[]; unreadable: Row[]; gone: string[] };

function tryToRead({ parse }: SyncedTable, row: Row): Row | null {
  try {
    return parse(row);
  } catch {
    return null;
  }
}

export function readRows(table: SyncedTable, rows: Row[]): Pick<Change, "readable" | "unreadable"> {
  const read = rows.map((row) => tryToRead(table, row));
  return {
    readable: read.filter((row) => row !== null),
    unreadable: rows.filter((_, index) => !read[index]),
  };
}

function withReadableFields(table: SyncedTable, held: Row, sent: Row): Row {
  let best = held;
  for (const [field, value] of Object.entries(sent)) {
    best = tryToRead(table, { ...best, [field]: value }) ?? best;
  }
  return best;
}

/**
 * Those of the rows that the phone already holds, with each field that can be read brought up to date.
 * So saved work does not vanish, and one odd field does not hide a "do not contact" in another.
 */
export async function salvage(replica: Replica, table: string, rows: Row[]): Promise<Row[]> {
  const { db, tables } = replica;
  const synced = tables[table] as SyncedTable;
  const [shadows, shown] = await Promise.all([
    db.shadows.bulkGet(rows.map(({ id }) => [table, id])),
    db.table<Row>(table).bulkGet(rows.map(({ id }) => id)),
  ]);
  return rows.flatMap((sent, index) => {
    const held = shadows[index]?.row ?? shown[index];
    return held ? withReadableFields(synced, held, sent) : [];
  });
}

/** What is set aside after a page. A row leaves the list when it is read, or leaves the scope. */
export function stillUnreadable(
  before: PullState,
  afresh: string[] | null,
  changes: Change[],
): PullState["unreadable"] {
  const ids = new Map(Object.entries(before.unreadable ?? {}));
  for (const table of afresh ?? []) ids.delete(table);
  for (const { table, readable, unreadable, gone } of changes) {
    const left = new Set(ids.get(table));
    for (const { id } of readable) left.delete(id);
    for (const id of gone) left.delete(id);
    for (const { id } of unreadable) left.add(id);
    ids.set(table, [...left]);
  }
  const lists = [...ids].filter(([, list]) => list.length > 0);
  return lists.length > 0 ? Object.fromEntries(lists) : undefined;
}

/**
 * The tables to pull whole for the sake of their unreadable rows: at each launch, since the app may
 * have been updated, and hourly, since the server's views may. A pass that is under way ends first.
 */
export function tablesToReread(cycle: Cycle, state: PullState): string[] | undefined {
  const { at } = cycle.reread;
  const isDue = at === undefined || Math.abs(cycle.now() - at) >= REREAD_MS;
  if (!state.unreadable || !isDue || Object.keys(state.unconfirmed).length > 0) return undefined;
  return Object.keys(state.unreadable).filter((table) => table in cycle.tables);
}
