import { withLock } from "#browser/locks.ts";
import type { Stopwatch } from "#domain/sync/clock.ts";
import { SessionStore } from "./session-store.ts";
import { siteServer } from "./site-server.ts";
import type { TokenOptions } from "./tokens.ts";

const launch = Math.random();

/** The real browser, for all that is passed in elsewhere. */
export const device: TokenOptions & { stopwatch(): Stopwatch } = {
  server: siteServer,
  sessions: new SessionStore(),
  lock: withLock,
  now: () => Date.now(),
  stopwatch: () => ({ launch, ms: performance.now() }),
};
