import { z } from "zod";
import { patch } from "#domain/sync/effect.ts";
import type { Intent } from "#domain/sync/records.ts";
import { bulkSchema, inBulk, type Named } from "./bulk.ts";
import { defineMutation } from "./mutation.ts";

/** Only a sign-up makes someone "joined". */
const settableStatusSchema = z.enum(["imported", "invited"]);

export type SettableStatus = z.infer<typeof settableStatusSchema>;

export const setContactStatus = defineMutation({
  name: "contact.set_status",
  version: 1,
  action: "Changed status",
  input: bulkSchema.extend({ status: settableStatusSchema }),
  apply({ contact_ids, status }, madeAt) {
    const invited_at = status === "invited" ? new Date(madeAt).toISOString() : null;
    const fields = { status, invited_at, last_reached_at: invited_at };
    return contact_ids.map((id) => patch("supporter_contacts", id, fields));
  },
});

export function statusChanges(
  contacts: Named[],
  precinct_id: string,
  status: SettableStatus,
): Intent[] {
  return inBulk(contacts, (contact_ids, subject) =>
    setContactStatus.intent({ precinct_id, contact_ids, status }, subject),
  );
}
