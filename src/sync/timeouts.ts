import type { OutboxEntry } from "#domain/sync/records.ts";
import type { Cycle } from "./cycle.ts";

/** As many as the server gives a handler that raises. It cannot count these: a timeout undoes all. */
const TRIES = 3;

/** Judges, for one push, the mutations that ran out of time though each was sent alone. */
export class Timeouts {
  readonly #db: Cycle["db"];
  /** As yet, the fault may as well be a server on which every write is slow. */
  #suspects: string[] = [];

  constructor({ db }: Cycle) {
    this.#db = db;
  }

  async met(id: string): Promise<void> {
    await this.#queued([id]).modify({ reason: "server_failed" });
    if ((await this.#db.outbox.get({ id }))?.timeouts) await this.#blame([id]);
    else this.#suspects.push(id);
  }

  async anotherWasApplied(): Promise<void> {
    if (this.#suspects.length > 0) await this.#blame(this.#suspects.splice(0));
  }

  /** With no other to try, it has to do that the server answered an empty push. */
  async nothingIsLeft(): Promise<void> {
    if (this.#suspects.length === 1) await this.#blame(this.#suspects.splice(0));
  }

  #queued(ids: string[]) {
    const isQueued = ({ state }: OutboxEntry) => state === "queued";
    return this.#db.outbox.where("id").anyOf(ids).and(isQueued);
  }

  #blame(ids: string[]): Promise<number> {
    return this.#queued(ids).modify((entry) => {
      entry.timeouts = (entry.timeouts ?? 0) + 1;
      if (entry.timeouts >= TRIES) entry.state = "refused";
    });
  }
}
