import { setTimeout as sleep } from "node:timers/promises";
import postgres, { type Sql } from "postgres";
import { type Driver, openPostgres } from "#local/drivers.ts";
import { type Database as Kysely, query } from "../cli/backup/catalog.ts";
import { type Dumped, dumpRows } from "../cli/backup/dump-rows.ts";
import { EMBEDDED_ROWS } from "../cli/backup/embedded-store.ts";
import { replaceRows } from "../cli/backup/load-rows.ts";
import { replaceAndCarry } from "../cli/backup/restore.ts";
import { Clock } from "./clock.ts";
import { at } from "./steady-database.ts";

/** How long a statement runs before we ask whether it is waiting for a lock. */
const SUSPICIOUS_MS = 25;

type Connection = { sql: Sql; pid: number };

/** A signed-in person, a visitor, or an edge function. */
export type Role = { person: string } | "anon" | "service_role";

export type Dump = { rows: Dumped[]; takenAt: number };

export type Restore = (transaction: Kysely, rows: Dumped[], takenAt: string) => Promise<unknown>;

const carrying: Restore = (transaction, rows, takenAt) =>
  replaceAndCarry(transaction, EMBEDDED_ROWS, rows, takenAt);

function settingsOf(role: Role): string {
  if (typeof role === "string") return `set local role ${role}`;
  return `
    set local role authenticated;
    set local request.jwt.claim.sub = '${role.person}';
    set local request.jwt.claims = '{"sub": "${role.person}"}'`;
}

export type Transaction = {
  /** The statement's rows. One that must wait for an open transaction has that commit first. */
  query<Row>(text: string, values?: unknown[]): Promise<Row[]>;
  commit(): Promise<void>;
  rollBack(): Promise<void>;
  /** Runs in the order in which transactions commit. */
  onCommit?(): Promise<void>;
  isOpen: boolean;
};

/** Left alone, the driver reconnects after half an hour, and the process id is then another's. */
const connect = (url: string) =>
  postgres(url, { max: 1, max_lifetime: null, onnotice: () => undefined });

/** Real PostgreSQL, with transactions that stay open for as long as the run says. */
export class Database {
  readonly owner: Sql;
  clock = new Clock();
  readonly #url: string;
  readonly #driver: Driver;
  readonly #idle: Connection[] = [];
  readonly #open = new Map<number, Transaction>();
  /** Those that wait while another commits. */
  readonly #waiting = new Set<number>();

  private constructor(url: string, driver: Driver) {
    this.owner = connect(url);
    this.#url = url;
    this.#driver = driver;
  }

  static async open(url: string): Promise<Database> {
    return new Database(url, await openPostgres(url));
  }

  /** Oldest first. */
  get uncommitted(): Transaction[] {
    return [...this.#open.values()];
  }

  /** As the API begins one. */
  async begin(role: Role): Promise<Transaction> {
    const connection = this.#idle.pop() ?? (await this.#connect());
    const { sql, pid } = connection;
    await sql.unsafe(`begin; ${at(this.clock.tick())}; ${settingsOf(role)}`);

    const end = async (how: "commit" | "rollback") => {
      await sql.unsafe(how);
      transaction.isOpen = false;
      this.#open.delete(pid);
      this.#idle.push(connection);
      if (how === "commit") await transaction.onCommit?.();
    };
    const transaction: Transaction = {
      isOpen: true,
      query: (text, values = []) =>
        this.#unblocking(pid, sql.unsafe(text, values as never, { prepare: true }).execute()),
      commit: async () => {
        // A deferred trigger may have to wait, like any statement. The commit itself then never does.
        await transaction.query("set constraints all immediate");
        await end("commit");
      },
      rollBack: () => end("rollback"),
    };
    this.#open.set(pid, transaction);
    return transaction;
  }

  async commitAll(): Promise<void> {
    while (this.#open.size > 0) await this.uncommitted[0]?.commit();
  }

  async backUp(): Promise<Dumped[]> {
    const rows = [];
    for await (const item of dumpRows(this.#driver.connection.kysely)) rows.push(item);
    return rows;
  }

  /** For the next run. */
  reset(rows: Dumped[]): Promise<void> {
    this.clock = new Clock();
    return this.#replace((transaction) => replaceRows(transaction, rows));
  }

  restoreBlind({ rows, takenAt }: Dump): Promise<void> {
    return this.#replace(async (transaction) => {
      await replaceRows(transaction, rows);
      await query(transaction, "select public.begin_after_restore($1::text::timestamptz)", [
        new Date(takenAt).toISOString(),
      ]);
    });
  }

  restoreAndCarry({ rows, takenAt }: Dump, restore = carrying): Promise<void> {
    return this.#replace((transaction) =>
      restore(transaction, rows, new Date(takenAt).toISOString()),
    );
  }

  async close(): Promise<void> {
    for (const transaction of this.uncommitted) await transaction.rollBack();
    await Promise.all([this.owner, ...this.#idle.map(({ sql }) => sql)].map((sql) => sql.end()));
    await this.#driver.connection.close();
  }

  /** Whatever was under way is lost with the old database. */
  async #replace(work: (transaction: Kysely) => Promise<unknown>): Promise<void> {
    for (const transaction of this.uncommitted) await transaction.rollBack();
    const database: Kysely = this.#driver.connection.kysely;
    await database.transaction().execute(async (transaction) => {
      await query(transaction, at(this.clock.tick()));
      await work(transaction);
    });
  }

  async #connect(): Promise<Connection> {
    const sql = connect(this.#url);
    const [row] = await sql<[{ pid: number }]>`select pg_backend_pid() as pid`;
    return { sql, pid: row.pid };
  }

  // Only one statement runs at a time, so who waits for whom does not depend on timing.
  async #unblocking<Row>(pid: number, running: Promise<unknown>): Promise<Row[]> {
    const ended = running.then(
      () => true,
      () => true,
    );
    while (!(await Promise.race([ended, sleep(SUSPICIOUS_MS, false)]))) {
      const [{ pids }] = await this.owner<[{ pids: number[] }]>`
        select pg_blocking_pids(${pid}) as pids`;
      // Two that wait for each other are left to PostgreSQL, which fails one as a deadlock.
      const blocker = [...this.#open].find(
        ([other]) => pids.includes(other) && !this.#waiting.has(other),
      );
      if (!blocker) continue;
      this.#waiting.add(pid);
      await blocker[1].commit().finally(() => this.#waiting.delete(pid));
    }
    return running as Promise<Row[]>;
  }
}
