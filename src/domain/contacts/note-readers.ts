import type { Contact } from "./contact.ts";

export type Sharing = Pick<Contact, "held_as" | "is_personal" | "is_shared_with_captain">;

/** Someone met at an event or a door, who belongs to the campaign. */
export const CAPTURED: Sharing = {
  held_as: "owner",
  is_personal: false,
  is_shared_with_captain: false,
};

/** On a borrowed phone, where the contact will be its owner's. */
export const LENT_READERS =
  "This phone's owner, the precinct's captain and campaign staff can read this.";

/** What the policies in supabase/schemas/contacts allow, told to whoever types a contact's notes. */
export function whoReadsNotes({ held_as, is_personal, is_shared_with_captain }: Sharing): string {
  if (held_as === "manager") {
    return "Whoever added them, their precinct's captain and campaign staff can read this.";
  }
  return is_personal && !is_shared_with_captain
    ? "Only you and campaign staff can read this."
    : "You, their precinct's captain and campaign staff can read this.";
}

/** Sharing a personal contact does not share these. */
export function whoReadsStances(contact: Sharing): string {
  return whoReadsNotes({ ...contact, is_shared_with_captain: false });
}
