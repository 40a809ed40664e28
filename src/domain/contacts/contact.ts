import { z } from "zod";
import { isPhone } from "#domain/formats/phone.ts";
import { BLANKS, characterCount, hasControlCharacter, isBlank } from "#domain/formats/text.ts";
import { textOfAtMost } from "#domain/forms/form.ts";
import { notesOfAtMost } from "#domain/forms/notes.ts";
import { friendSchema } from "#domain/people/friends.ts";

// These rules also stand in supabase/schemas/contacts/contacts.sql, and a test holds the two together.

export const RELATIONSHIPS = ["Friend", "Neighbor", "Coworker", "Family", "Met at Event", "Other"];

const NEVER_IN_EMAIL = new RegExp(`[${BLANKS},;:<>()]`);

export function isEmail(text: string): boolean {
  return (
    characterCount(text) <= 254 &&
    !NEVER_IN_EMAIL.test(text) &&
    /^[^@]+@[^@.]+(\.[^@.]+)+$/.test(text)
  );
}

export const emailSchema = textOfAtMost(254, "The e-mail").refine(
  isEmail,
  "That is not a whole e-mail address. It should look like pat@example.com.",
);

export const contactFieldsSchema = z.object({
  contact_name: textOfAtMost(120, "The name")
    .refine((name) => !isBlank(name), "Enter a name.")
    .refine((name) => !hasControlCharacter(name), "The name must be on one line."),
  contact_email: emailSchema.nullable(),
  contact_phone_number: textOfAtMost(40, "The phone number")
    .refine(isPhone, "A phone number needs all ten digits, like 712-555-0134.")
    .nullable(),
  address: textOfAtMost(300, "The address")
    .refine((address) => !isBlank(address), "The address is blank.")
    .nullable(),
  relationship: textOfAtMost(60, "The relationship").nullable(),
  notes: notesOfAtMost(2000).nullable(),
});

/** Someone with no account, on a borrowed phone. */
export const helperNameSchema = textOfAtMost(60, "The name").refine(
  (name) => !isBlank(name),
  "Enter your name.",
);

export type ContactFields = z.infer<typeof contactFieldsSchema>;

export function isReachable(contact: Omit<ContactFields, "relationship" | "notes">): boolean {
  return Boolean(contact.contact_email ?? contact.contact_phone_number ?? contact.address);
}

/** A call, a text or an e-mail. Only the campaign's e-mails have a status. */
const interactionSchema = z.object({
  kind: z.string(),
  at: z.string(),
  status: z.string().optional(),
  problem: z.string().optional(),
  /** The id of a shared issue or quiz, and its title where the server has one. */
  about: z.string().optional(),
  title: z.string().optional(),
});

export type Interaction = z.infer<typeof interactionSchema>;

/** A row of `phone.supporter_contacts`. Its values are the server's, so only their types are checked. */
export const contactSchema = z.object({
  id: z.string(),
  /** "manager" for someone else's contact, seen as a captain or as staff. */
  held_as: z.enum(["owner", "manager"]),
  is_personal: z.boolean(),
  is_shared_with_captain: z.boolean(),
  event_id: z.string().nullable(),
  import_id: z.string().nullish(),
  precinct_id: z.string().nullable(),
  placement: z.string().nullable(),
  contact_name: z.string(),
  contact_email: z.string().nullable(),
  contact_phone_number: z.string().nullable(),
  address: z.string().nullable(),
  relationship: z.string().nullable(),
  notes: z.string().nullable(),
  source: z.string().nullable(),
  helper_name: z.string().nullish(),
  status: z.string(),
  created_at: z.string(),
  invited_at: z.string().nullable(),
  last_reminded_at: z.string().nullable(),
  joined_at: z.string().nullable(),
  last_reached_at: z.string().nullable(),
  /** When they were last seen in person. Only captains and staff learn of a talk at their door. */
  met_at: z.string().nullish(),
  has_queued_invitation: z.boolean(),
  invitation_problem: z.string().nullish(),
  do_not_contact: z.boolean(),
  email_consent: z.boolean(),
  text_consent: z.boolean(),
  /** By channel, the address that opted out. */
  opt_outs: z.record(z.string(), z.string()).nullish(),
  /** "invited" or "uninvited", for someone who joined, but not through this contact. */
  joined_unaided: z.string().nullish(),
  /** These two are for the owner alone, and null while there is nothing to tell. */
  profile: z.record(z.string(), z.union([z.string(), z.boolean(), z.null()])).nullish(),
  interactions: z.record(z.string(), interactionSchema).nullish(),
  /** For whoever signed them up at a door: the voter's id, or else the door's. */
  signed_up_as: z.string().nullish(),
  friend: friendSchema.nullish(),
});

export type Contact = z.infer<typeof contactSchema>;

export function newestFirst(a: Contact, b: Contact): number {
  return Number(a.created_at < b.created_at) - Number(a.created_at > b.created_at);
}

/** Why an address did not say which precinct someone lives in, by their `placement`. */
export const UNPLACED_REASONS: Record<string, string> = {
  po_box: "PO box",
  rural_route: "Rural route",
  not_found: "Not found, or no ZIP code",
  outside: "Outside the district",
};

/** The status, but for an "imported" contact who has been met, or else called or texted. */
export function stageOf(contact: Pick<Contact, "status" | "met_at" | "last_reached_at">): string {
  if (contact.status !== "imported") return contact.status;
  if (contact.met_at) return "met";
  return contact.last_reached_at ? "reached" : "imported";
}
