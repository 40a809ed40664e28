// The twin of supabase/schemas/accounts/permissions.sql, and a test holds the two equal. Screens ask
// it what to show: only the server's answer protects anything.

import type { Profile } from "./profile.ts";

const LEADING = [
  "contacts.work_shared",
  "events.organize",
  "precincts.manage",
  "turf.manage",
] as const;

/** What a captain may do, within their precincts. */
const CAPTAIN = [...LEADING, "contacts.invite_shared"] as const;

/** What an organizer may do, within their counties. */
const ORGANIZER = [
  ...LEADING,
  "accounts.read",
  "calls.manage",
  "command_center.open",
  "contacts.manage",
  "doors.review",
  "errands.manage",
  "events.manage",
  "figures.read",
  "inbox.manage",
  "lists.manage",
  "people.manage",
  "people.read",
  "voters.read",
] as const;

export const PERMISSIONS = [
  ...ORGANIZER,
  "accounts.manage",
  "audit_log.read",
  "captains.manage",
  "contacts.invite_shared",
  "content.edit",
  "goals.edit",
  "messages.manage",
  "messages.send",
  "people.erase",
  "people.export",
  "quizzes.edit",
  "scripts.edit",
  "voters.import",
] as const;

export type Permission = (typeof PERMISSIONS)[number];

/** What is open before the code: the Command Center is where they type it. */
const UNCONFIRMED: Permission = "command_center.open";

/** A profile, as its owner's phone holds it. */
type Holder = Pick<Profile, "role" | "needs_code" | "organizes"> | undefined;

/** The counties where a role that takes a code gives this. Null stands for the whole campaign. */
export function countiesWith(profile: Holder, permission: Permission): string[] | null {
  if (!profile || (profile.needs_code && permission !== UNCONFIRMED)) return [];
  if (profile.role === "staff") return null;
  if (!profile.organizes) return [];
  const { counties, can_export, can_write } = profile.organizes;
  const isHeld =
    ORGANIZER.some((held) => held === permission) ||
    (can_export && permission === "people.export") ||
    (can_write && permission === "messages.send");
  return isHeld ? counties : [];
}

/** Whether someone may do this in a precinct or, given none, across the whole campaign. */
export function can(
  profile: Holder,
  permission: Permission,
  precinct?: { county: string; is_captain: boolean },
): boolean {
  const counties = countiesWith(profile, permission);
  if (!counties || !precinct) return !counties;
  const isCaptains = precinct.is_captain && CAPTAIN.some((held) => held === permission);
  return isCaptains || counties.includes(precinct.county);
}

/** Whether staff or an organizer may do this on their own ground, whatever that is. */
export function canOnOwnGround(profile: Holder, permission: Permission): boolean {
  return countiesWith(profile, permission)?.length !== 0;
}
