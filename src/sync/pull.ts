import type { Reading } from "#domain/sync/clock.ts";
import type { RowRef } from "#domain/sync/effect.ts";
import type { Failure } from "#domain/sync/outcome.ts";
import { type PullRequest, pullPageSchema } from "#domain/sync/protocol.ts";
import { ONLY, type OutboxEntry, type PullState } from "#domain/sync/records.ts";
import { setClock, takeReading } from "./clock.ts";
import { type Cycle, giveWay } from "./cycle.ts";
import { renewLease } from "./lease.ts";
import { push } from "./push.ts";
import { keepForReplay, knownGeneration, replayTo } from "./replay.ts";
import { inTransaction, knownIds, type Replica, receive, redraw } from "./replica.ts";
import { sealLog } from "./sealed-log.ts";
import { type Change, readRows, salvage, stillUnreadable, tablesToReread } from "./unreadable.ts";

type Page = {
  afresh: string[] | null;
  changes: Change[];
  cursor: unknown;
  more: boolean;
  deactivated?: boolean;
  day: number;
  time?: number;
  /** The phone's clock when it asked for this page. */
  asked: Reading;
  generation?: string;
  erased: string[];
};

const NEVER_PULLED: PullState = { cursor: null, unconfirmed: {} };

function readPage({ tables }: Replica, reply: unknown, asked: Reading): Page | Failure {
  const page = pullPageSchema.safeParse(reply).data;
  if (!page) return { kind: "unreachable" };
  const changes = Object.entries(tables).flatMap(([table, synced]) => {
    const change = page.changes[table];
    return change ? { table, gone: change.gone, ...readRows(synced, change.rows) } : [];
  });
  return { ...page, changes, asked };
}

/**
 * A pass in one page is the server's state at one instant. In a longer one, a slow transaction
 * can move a row behind the cursor, so a row's absence from it proves nothing.
 */
function isWholePass(page: Page): boolean {
  return page.afresh !== null && !page.more;
}

/** Removes what the server did not confirm. */
async function sweep(replica: Replica, { unconfirmed }: PullState): Promise<RowRef[]> {
  let stale: RowRef[] = [];
  for (const [table, ids] of Object.entries(unconfirmed)) {
    stale = stale.concat(await receive(replica, table, [], ids));
  }
  return stale;
}

/** Nothing is acknowledged while a page is on its way, so a whole pass has all their results. */
async function retire({ db }: Replica): Promise<OutboxEntry[]> {
  const settled = await db.outbox.where("state").equals("acknowledged").toArray();
  await db.outbox.bulkDelete(settled.map(({ seq }) => seq));
  return settled;
}

/** One transaction, so that the cursor never runs ahead of the rows. */
function storePage(replica: Cycle, before: PullState, page: Page): Promise<PullState> {
  return inTransaction(replica, async () => {
    if (page.time) await setClock(replica, page.asked, page.time);
    const state: PullState = {
      cursor: page.cursor,
      unconfirmed: { ...before.unconfirmed },
      unreadable: stillUnreadable(before, page.afresh, page.changes),
    };
    for (const table of page.afresh ?? [])
      state.unconfirmed[table] = await knownIds(replica, table);

    let stale: RowRef[] = [];
    for (const { table, readable, unreadable, gone } of page.changes) {
      const rows =
        unreadable.length > 0
          ? readable.concat(await salvage(replica, table, unreadable))
          : readable;
      stale = stale.concat(await receive(replica, table, rows, gone));
      const confirmed = new Set(rows.map(({ id }) => id));
      const doubtful = state.unconfirmed[table];
      if (doubtful) state.unconfirmed[table] = doubtful.filter((id) => !confirmed.has(id));
    }
    const retired = isWholePass(page) ? await retire(replica) : [];
    if (isWholePass(page)) {
      stale = stale.concat(await sweep(replica, state));
      state.unconfirmed = {};
    }

    // Together, since a save waits for this transaction. Each has tables of its own.
    await Promise.all([
      redraw(replica, stale.concat(retired.flatMap(({ effects }) => effects))),
      keepForReplay(replica, retired, page),
      replica.db.pullState.put(state, ONLY),
      renewLease(replica, { isWhole: isWholePass(page), isDeactivated: page.deactivated }),
    ]);
    if (page.deactivated) await sealLog(replica);
    return state;
  });
}

/** True when the server has been restored, and the phone has queued what it may have lost. */
async function mustReplay(cycle: Cycle, { generation }: Page): Promise<boolean> {
  if (!generation || generation === (await knownGeneration(cycle))) return false;
  return (await replayTo(cycle, generation)) > 0;
}

async function fetchPage(
  cycle: Cycle,
  from: Pick<PullRequest, "device" | "cursor" | "afresh">,
): Promise<Page | Failure> {
  const { transport, signal, pullPace } = cycle;
  const tables = Object.keys(cycle.tables);
  const request = { ...from, tables, page_size: pullPace.size };
  const asked = takeReading(cycle);
  const reply = await pullPace.measure(request.page_size, () => transport.pull(request, signal));
  return reply.ok ? readPage(cycle, reply.value, asked) : reply.failure;
}

/** Pulls until what is left fits in one page. Each page travels while the last is being stored. */
export async function pull(cycle: Cycle): Promise<Failure | null> {
  const device = await cycle.deviceId();
  let state = (await cycle.db.pullState.get(ONLY)) ?? NEVER_PULLED;
  const reread = tablesToReread(cycle, state);
  const afresh = state.forgotten ? [...state.forgotten, ...(reread ?? [])] : reread;
  let page = await fetchPage(cycle, { device, cursor: state.cursor, afresh });
  // Whatever is set aside from here on, this version has tried to read.
  if (!("kind" in page) && (reread || !state.unreadable)) cycle.reread.at = cycle.now();

  while (!("kind" in page)) {
    if (!(await giveWay(cycle))) return { kind: "unreachable" };
    if (await mustReplay(cycle, page)) {
      page = (await push(cycle)) ?? (await fetchPage(cycle, { device, cursor: state.cursor }));
    } else if (isWholePass(page)) {
      await storePage(cycle, state, page);
      return null;
    } else {
      const next = fetchPage(cycle, { device, cursor: page.cursor });
      // Even if storing fails, no request outlives the sync lock.
      state = await storePage(cycle, state, page).finally(() => next);
      page = await next;
    }
  }
  return page;
}
