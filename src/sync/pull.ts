import type { Row, RowRef } from "#domain/sync/effect.ts";
import { type Failure, pullPageSchema } from "#domain/sync/protocol.ts";
import { ONLY, type OutboxEntry, type PullState } from "#domain/sync/records.ts";
import type { Cycle } from "./cycle.ts";
import { inTransaction, knownIds, type Replica, receive, redraw } from "./replica.ts";

type Page = {
  afresh: string[] | null;
  changes: Array<{ table: string; rows: Row[]; gone: string[] }>;
  cursor: unknown;
  more: boolean;
};

const NEVER_PULLED: PullState = { cursor: null, settling: [], unconfirmed: {} };

function readPage({ tables }: Replica, reply: unknown): Page | Failure {
  const page = pullPageSchema.safeParse(reply).data;
  if (!page) return { kind: "unreachable" };
  try {
    const changes = Object.entries(tables).flatMap(([table, { parse }]) => {
      const change = page.changes[table];
      return change ? { table, rows: change.rows.map((row) => parse(row)), gone: change.gone } : [];
    });
    return { ...page, changes };
  } catch {
    return { kind: "server-error" };
  }
}

function acknowledged({ db }: Replica): Promise<OutboxEntry[]> {
  return db.outbox.where("state").equals("acknowledged").toArray();
}

// Nothing is acknowledged during a pull, so these all were before the pass's first request.
async function beginPass(replica: Replica, afresh: string[]): Promise<Omit<PullState, "cursor">> {
  const unconfirmed: PullState["unconfirmed"] = {};
  for (const table of afresh) unconfirmed[table] = await knownIds(replica, table);
  return { settling: (await acknowledged(replica)).map(({ id }) => id), unconfirmed };
}

/** Sweeps what the server did not confirm, and retires the changes that the pass has brought back. */
async function endPass(replica: Replica, state: PullState): Promise<RowRef[]> {
  let stale: RowRef[] = [];
  for (const [table, ids] of Object.entries(state.unconfirmed)) {
    stale = stale.concat(await receive(replica, table, [], ids));
  }
  const settling = new Set(state.settling);
  const settled = (await acknowledged(replica)).filter(({ id }) => settling.has(id));
  await replica.db.outbox.bulkDelete(settled.map(({ seq }) => seq));
  return stale.concat(settled.flatMap(({ effects }) => effects));
}

/** One transaction, so that the cursor never runs ahead of the rows. */
function storePage(replica: Replica, before: PullState, page: Page): Promise<void> {
  return inTransaction(replica, async () => {
    const pass = page.afresh ? await beginPass(replica, page.afresh) : before;
    const state: PullState = { ...pass, cursor: page.cursor };

    let stale: RowRef[] = [];
    for (const { table, rows, gone } of page.changes) {
      stale = stale.concat(await receive(replica, table, rows, gone));
      const confirmed = new Set(rows.map(({ id }) => id));
      const doubtful = state.unconfirmed[table];
      if (doubtful) state.unconfirmed[table] = doubtful.filter((id) => !confirmed.has(id));
    }
    if (!page.more) stale = stale.concat(await endPass(replica, state));

    await redraw(replica, stale);
    await replica.db.pullState.put(
      page.more ? state : { ...NEVER_PULLED, cursor: page.cursor },
      ONLY,
    );
  });
}

/** Pulls until a pass has ended that began after every acknowledgement. */
export async function pull(cycle: Cycle): Promise<Failure | null> {
  const { db, transport, signal, pullPace } = cycle;
  const tables = Object.keys(cycle.tables);

  while (true) {
    const state = (await db.pullState.get(ONLY)) ?? NEVER_PULLED;
    const request = { tables, cursor: state.cursor, page_size: pullPace.size };
    const reply = await pullPace.measure(request.page_size, () => transport.pull(request, signal));
    if (!reply.ok) return reply.failure;

    const page = readPage(cycle, reply.value);
    if ("kind" in page) return page;
    await storePage(cycle, state, page);
    if (!page.more && (await acknowledged(cycle)).length === 0) return null;
  }
}
