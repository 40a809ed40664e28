import type { Transport } from "#domain/sync/protocol.ts";
import type { Timepieces } from "./clock.ts";
import type { Pace } from "./pace.ts";
import type { Replica } from "./replica.ts";

/** What a push or a pull works with. Whoever starts one holds the sync lock. */
export type Cycle = Replica &
  Timepieces & {
    transport: Transport;
    signal: AbortSignal;
    pushPace: Pace;
    pullPace: Pace;
    /** When this launch last asked again for the rows that it could not read. */
    reread: { at?: number };
    deviceId(): Promise<string>;
    /** Resolves once no tap is under way. */
    afterTap?(): Promise<void>;
  };

/**
 * For before a step that uses the database: a save would wait for it, and for every query that it wakes.
 * False if the sync was stopped meanwhile: a tap can leave the page, and that gives up the lock.
 */
export async function giveWay({ afterTap, signal }: Cycle): Promise<boolean> {
  if (!afterTap) return true;
  await afterTap();
  return !signal.aborted;
}
