import { addressKey } from "#domain/consent/consent.ts";
import type { Checked } from "#domain/forms/form.ts";
import { sortForInviting } from "#domain/messages/invitation.ts";
import type { Contact } from "./contact.ts";
import { type ContactEntry, checkInviteeForm, emptyContactForm, unpaste } from "./contact-form.ts";

const LONGEST_NAME = 120;

/** A contact that the supporter has already, or one to add. */
export type QuickInvitee = { email: string } & ({ known: Contact } | { entry: ContactEntry });

export function checkQuickInvite(
  typed: string,
  ownEmail: string,
  contacts: Contact[],
  now: number,
): Checked<QuickInvitee, { email: string }> {
  const refuse = (email: string) => ({ ok: false, errors: { email } }) as const;
  const email = unpaste(typed);
  // Their address stands in for their name, since a guessed one would be wrong in a greeting.
  const contact_name = [...email].slice(0, LONGEST_NAME).join("");
  const checked = checkInviteeForm({ ...emptyContactForm, contact_name, contact_email: email });
  if (!checked.ok) return refuse(checked.errors.contact_email ?? "Enter an e-mail address.");

  const key = addressKey(email);
  if (key === addressKey(ownEmail)) return refuse("That is your own e-mail address.");
  const known = contacts.filter(
    (one) => one.contact_email && addressKey(one.contact_email) === key,
  );
  const { invitees, leftOut } = sortForInviting(known, "invite", now);
  if (invitees[0]) return { ok: true, value: { email, known: invitees[0] } };
  if (known.length > 0) return refuse(`At this address you have ${leftOut.join(", and ")}.`);
  return { ok: true, value: { email, entry: checked.value } };
}
