import { DAY } from "#domain/formats/dates.ts";
import type { OutboxEntry } from "./records.ts";

// The time that dates a phone's work. It starts from the server's, and goes by the phone's own clock
// for as long as that only runs forward. Where it cannot tell a jump from a sleep, it notes the doubt,
// and the server's next word settles it.

/** No setting moves it, but it stops while the phone sleeps, and begins again with each launch. */
export type Stopwatch = { launch: number; ms: number };

export type Reading = { wall: number; stopwatch?: Stopwatch };

export type Clock = {
  /** The server's time at `reading`, as near as is known. */
  time: number;
  reading: Reading;
  /** Whether the server has ever said what time it is. */
  isSet: boolean;
  /** The next work is dated later than this. */
  latest: number;
  /** How far the phone's clock has been set back, and not yet forward again. */
  setBackMs: number;
  /** The longest stretch that the stopwatch did not vouch for, and the last time before it. */
  doubt: { ms: number; after: number };
};

/** More than a request takes. Clocks that differ by less have not jumped. */
export const CLOCKS_AGREE_MS = 30_000;

const JITTER_MS = 1000;

/** A leap forward of more than this is a clock being set. */
const LONGEST_SLEEP_MS = 300 * DAY;

export function unsetClock(reading: Reading): Clock {
  const doubt = { ms: LONGEST_SLEEP_MS, after: Number.MIN_SAFE_INTEGER };
  return { time: reading.wall, reading, isSet: false, latest: doubt.after, setBackMs: 0, doubt };
}

function countedBetween({ stopwatch: start }: Reading, { stopwatch: end }: Reading): number {
  return start && start.launch === end?.launch ? Math.round(end.ms - start.ms) : 0;
}

/** How much of a leap of the phone's clock was time that passed. */
function believe(leap: number, setBackMs: number): { slept: number; setBackMs: number } {
  if (leap > LONGEST_SLEEP_MS) return { slept: 0, setBackMs: 0 };
  if (leap < -JITTER_MS) return { slept: 0, setBackMs: setBackMs - leap };
  if (leap > setBackMs - JITTER_MS) return { slept: leap - setBackMs, setBackMs: 0 };
  return { slept: leap, setBackMs };
}

export function advanced(clock: Clock, reading: Reading): Clock {
  const counted = countedBetween(clock.reading, reading);
  const leap = reading.wall - clock.reading.wall - counted;
  const { slept, setBackMs } = believe(leap, clock.setBackMs);
  const moved = { ...clock, time: clock.time + counted + slept, reading, setBackMs };

  const doubtMs = Math.min(Math.abs(leap), LONGEST_SLEEP_MS);
  if (doubtMs <= clock.doubt.ms + JITTER_MS) return moved;
  const latest = Math.max(clock.latest, clock.time);
  return { ...moved, latest, doubt: { ms: doubtMs, after: latest } };
}

/** The time for a new piece of work. */
export function nextTime({ time, latest }: Clock): number {
  return Math.max(time, latest + 1);
}

/** Whether the clock had not yet had a chance to go wrong. */
export function isSureOf({ doubt }: Clock, time: number): boolean {
  return time <= doubt.after;
}

/**
 * How far behind the clock is. The server read `serverTime` at some moment since `asked`, so a clock
 * that allows for that is right. Null when the reply took too long to tell.
 */
export function errorOf(clock: Clock, asked: Reading, serverTime: number): number | null {
  const waited = advanced(unsetClock(asked), clock.reading).time - asked.wall;
  if (waited > CLOCKS_AGREE_MS) return null;
  const behind = serverTime - clock.time;
  return behind > 0 ? behind : Math.min(behind + waited, 0);
}

export function corrected(clock: Clock, errorMs: number): Clock {
  const time = clock.time + errorMs;
  // After a jump the work is redated, so none of it is ahead of the clock.
  const latest = Math.abs(errorMs) > CLOCKS_AGREE_MS ? time : Math.max(clock.latest, time);
  return { ...clock, time, latest, isSet: true, setBackMs: 0, doubt: { ms: 0, after: latest } };
}

function madeAtInstead(entry: OutboxEntry, madeAt: number): OutboxEntry {
  const [was, is] = [entry.madeAt, madeAt].map((time) => new Date(time).toISOString());
  const effects = JSON.stringify(entry.effects, (_, value) => (value === was ? is : value));
  return { ...entry, madeAt, effects: JSON.parse(effects) };
}

/** The entries, in order, as they would have been dated had the clock not gone wrong by `errorMs`. */
export function redated(entries: OutboxEntry[], clock: Clock, errorMs: number): OutboxEntry[] {
  let next = clock.time + errorMs;
  const newestFirst = [...entries].reverse().map((entry) => {
    const { madeAt } = entry;
    const best = isSureOf(clock, madeAt) ? madeAt : Math.max(madeAt + errorMs, clock.doubt.after);
    next = Math.min(best, next - 1);
    return madeAtInstead(entry, next);
  });
  return newestFirst.reverse();
}
