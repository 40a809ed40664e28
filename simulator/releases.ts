import type { Intent } from "#domain/sync/records.ts";
import { syncedTables } from "#store/synced-tables.ts";
import type { SyncedTable } from "#sync/replica.ts";

/** Beside today's app, one that has fewer tables and fields, and one with a new mutation version. */
export const RELEASES = ["old", "current", "next"] as const;

export type Release = (typeof RELEASES)[number];

/** What deploying the next release adds to the server. A phone can get that release first. */
export const NEXT_HANDLER = `
  create function mutations.contact_add_v2(input jsonb, made_at timestamptz)
  returns void language sql
  return mutations.contact_add_v1(input -> 'contact', made_at);
  grant execute on function mutations.contact_add_v2 to authenticated`;

export const UNDO_NEXT_HANDLER = "drop function if exists mutations.contact_add_v2";

export function tablesOf(release: Release): Record<string, SyncedTable> {
  const { supporter_contacts, events, precincts } = syncedTables;
  return release === "old" ? { supporter_contacts, events, precincts } : syncedTables;
}

export function asWrittenBy<Made extends Intent>(release: Release, intent: Made): Made {
  if (intent.name !== "contact.add" || release === "current") return intent;
  if (release === "next") return { ...intent, version: 2, input: { contact: intent.input } };
  const given = Object.entries(intent.input as object).filter(([, value]) => value !== null);
  return { ...intent, input: Object.fromEntries(given) };
}
