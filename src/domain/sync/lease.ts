import { DAY } from "#domain/formats/dates.ts";

/** How long a phone that has not heard from the server keeps other people's data. */
export const LEASE_DAYS = 14;

export const LEASE_CHECK_MS = DAY / 24;

export type Standing = "good" | "locked" | "deactivated";

export type Lease = {
  standing: Standing;
  /** The time that has passed since the server's last page. */
  ageMs: number;
  /** What the phone's clock said when last asked, and the most that it has said. */
  readAt: number;
  latestReading: number;
};

export function newLease(standing: Standing, now: number): Lease {
  return { standing, ageMs: 0, readAt: now, latestReading: now };
}

/**
 * Only differences between readings count, so a clock that is steadily wrong cancels out. Setting
 * it back gains no time, and setting it right again costs none.
 */
export function aged(lease: Lease, now: number): Lease {
  const { ageMs, readAt, latestReading } = lease;
  const passed = now >= latestReading ? now - latestReading : Math.max(0, now - readAt);
  return {
    ...lease,
    ageMs: ageMs + passed,
    readAt: now,
    latestReading: Math.max(latestReading, now),
  };
}

export function hasRunOut({ ageMs }: Lease): boolean {
  return ageMs >= LEASE_DAYS * DAY;
}
