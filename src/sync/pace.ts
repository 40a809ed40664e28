import type { Outcome } from "#domain/sync/outcome.ts";

const QUICK_REPLY_MS = 4000;

/** How much to put in one request: half after one that was too slow, double after a quick one. */
export class Pace {
  readonly #smallest: number;
  readonly #largest: number;
  readonly #now: () => number;
  size: number;

  constructor({ smallest, largest }: { smallest: number; largest: number }, now: () => number) {
    this.#smallest = smallest;
    this.#largest = largest;
    this.#now = now;
    this.size = largest;
  }

  async measure(size: number, request: () => Promise<Outcome<unknown>>): Promise<Outcome<unknown>> {
    const startedAt = this.#now();
    const reply = await request();
    if (reply.ok) {
      const wasQuick = this.#now() - startedAt < QUICK_REPLY_MS;
      if (wasQuick) this.size = Math.min(this.#largest, this.size * 2);
    } else if (reply.failure.kind === "timeout" || reply.failure.kind === "server-error") {
      // Postgres reports its own statement timeout as a server error.
      this.size = Math.max(this.#smallest, Math.floor(size / 2));
    }
    return reply;
  }
}
