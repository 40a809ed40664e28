import { nameCounties } from "#domain/precincts/counties.ts";
import type { Profile } from "./profile.ts";

export type Organizing = NonNullable<Profile["organizes"]>;

/** "Organizer of Story County". */
export function organizerTitle({ counties }: Organizing): string {
  return `Organizer of ${counties.length > 3 ? `${counties.length} counties` : nameCounties(counties)}`;
}

/** What they hold beyond an organizer's own rights, to follow "may". Empty for nothing. */
export function furtherRights({ can_export, can_write }: Organizing): string {
  return [can_export && "export", can_write && "write to a list"].filter(Boolean).join(" and ");
}
