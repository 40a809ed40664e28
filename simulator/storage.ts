import type { DBCore, DBCoreTransaction, Dexie } from "dexie";

/** One launch of the app, which can be killed at once or in the middle of its writes. */
export class Life {
  isOver = false;
  /** It dies instead of making the write that takes this to zero. */
  writesLeft = Number.POSITIVE_INFINITY;
  readonly #transactions = new Set<IDBTransaction>();
  readonly #databases: Dexie[] = [];

  get isWriting(): boolean {
    return this.#transactions.size > 0;
  }

  /** What has not committed is lost, and nothing more is stored. */
  end(): void {
    this.isOver = true;
    for (const transaction of this.#transactions) abortIfOpen(transaction);
    for (const db of this.#databases) db.close();
  }

  holding<Database extends Dexie>(db: Database): Database {
    this.#databases.push(db);
    return db.use({ stack: "dbcore", name: "life", create: (core) => this.#watch(core) });
  }

  #watch(core: DBCore): Partial<DBCore> {
    return {
      transaction: (...how) => this.#follow(core.transaction(...how)),
      table: (name) => {
        const table = core.table(name);
        return {
          ...table,
          mutate: (request) => {
            if (--this.writesLeft <= 0) this.end();
            return table.mutate(request);
          },
        };
      },
    };
  }

  #follow(begun: DBCoreTransaction): DBCoreTransaction {
    const transaction = begun as IDBTransaction;
    this.#transactions.add(transaction);
    for (const ending of ["complete", "abort"]) {
      transaction.addEventListener(ending, () => this.#transactions.delete(transaction));
    }
    return begun;
  }
}

function abortIfOpen(transaction: IDBTransaction): void {
  try {
    transaction.abort();
  } catch {
    // It is committing, as one can be when a phone dies.
  }
}
