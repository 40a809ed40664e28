import { z } from "zod";
import { contactSchema } from "#domain/contacts/contact.ts";

/** The first part of the key of every query here. */
export const CONTACTS = "contacts";

export const FETCH_FAILURE = "Failed to fetch contact data";

export const staffContactSchema = contactSchema
  .pick({
    id: true,
    contact_name: true,
    contact_email: true,
    contact_phone_number: true,
    address: true,
    relationship: true,
    notes: true,
    source: true,
    helper_name: true,
    status: true,
    created_at: true,
    do_not_contact: true,
    is_personal: true,
  })
  .extend({
    has_opted_out: z.boolean(),
    duplicate_of: z.string().nullable(),
    owner_id: z.string().nullable(),
    owner_name: z.string().nullable(),
    owner_email: z.string().nullable(),
    precinct: z.object({ id: z.string(), name: z.string(), county: z.string() }).nullable(),
  });

export type StaffContact = z.infer<typeof staffContactSchema>;

export const pairsSchema = z.array(z.tuple([staffContactSchema, staffContactSchema]));

export type Pair = z.infer<typeof pairsSchema>[number];

/** A contact whose owner has left is staff's. */
export function ownerOf({ owner_name }: { owner_name: string | null }): string {
  return owner_name ?? "Staff";
}
