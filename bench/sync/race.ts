import type { Account } from "../../e2e/support/account.ts";
import type { Figure } from "../benchmark.ts";
import { median, medianOf, noted } from "../rounds.ts";
import type { SyncTimes } from "./contestant.ts";
import { type Entered, type Entrant, onNewPhone } from "./entrants.ts";
import { openSlowLink } from "./slow-link.ts";

export type Lap = SyncTimes & { bytes: number };

type Course = {
  prepare?(contestant: Entered): Promise<unknown>;
  check(contestant: Entered): Promise<unknown>;
};

/** One timed sync on a new phone, over the slow link. */
export async function lap(
  who: { url: string; entrant: Entrant; account: Account },
  { prepare, check }: Course,
): Promise<Lap> {
  const link = await openSlowLink(who.url);
  try {
    return await onNewPhone({ ...who, url: link.url }, async (contestant) => {
      await prepare?.(contestant);
      const before = link.bytes();
      const times = await contestant.sync();
      const bytes = link.bytes() - before;
      await check(contestant);
      return { ...times, bytes };
    });
  } finally {
    link.close();
  }
}

export function lapFigures(
  work: string,
  laps: Record<string, Lap[]>,
  clock: keyof SyncTimes,
): Figure[] {
  return Object.entries(laps).flatMap(([name, own]) => [
    medianOf(
      `${work}: ${name} (ms)`,
      own.map((one) => one[clock]),
    ),
    noted(`${work}: ${name}, kB in the whole sync`, median(own.map(({ bytes }) => bytes)) / 1000),
  ]);
}
