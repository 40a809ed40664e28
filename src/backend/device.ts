import type { Stopwatch } from "#domain/sync/clock.ts";
import type { Lock } from "#domain/sync/protocol.ts";
import { SessionStore } from "./session-store.ts";
import { siteServer } from "./site-server.ts";
import type { TokenOptions } from "./tokens.ts";

const lock: Lock = (name, work) => navigator.locks.request(name, work) as ReturnType<typeof work>;

const launch = Math.random();

/** The real browser, for all that is passed in elsewhere. */
export const device: TokenOptions & { stopwatch(): Stopwatch } = {
  server: siteServer,
  sessions: new SessionStore(),
  lock,
  now: () => Date.now(),
  stopwatch: () => ({ launch, ms: performance.now() }),
};
