import type { Contact } from "#domain/contacts/contact.ts";
import { sha256 } from "#domain/formats/sha256.ts";
import { applyEffect, type Row } from "#domain/sync/effect.ts";
import type { OutboxEntry } from "#domain/sync/records.ts";

/** As `private.award_invitation` makes it. Postgres folds only ASCII capitals here. */
export async function invitationAwardKey(inviterId: string, email: string): Promise<string> {
  const address = email.replace(/[A-Z]/g, (capital) => capital.toLowerCase());
  return (await sha256(`${inviterId} ${address}`)).slice(0, 32);
}

export function contactsToInvite({ name, effects }: OutboxEntry): string[] {
  return name === "invite.send" ? effects.map(({ id }) => id) : [];
}

function invitableAddress(row: Row | null | undefined): string | null {
  const contact = row as Contact | null | undefined;
  const isInvitable =
    contact?.status === "imported" && !contact.has_queued_invitation && !contact.do_not_contact;
  return isInvitable ? contact.contact_email : null;
}

/**
 * The addresses that the outbox will invite. It is played in order over the server's rows, as the
 * server will play it, since a contact may have been edited or deleted after being invited.
 */
export function addressesToInvite(
  outbox: OutboxEntry[],
  serverRows: Map<string, Row | null>,
): string[] {
  const rows = new Map(serverRows);
  const addresses: string[] = [];
  for (const entry of outbox.filter(({ state }) => state !== "refused")) {
    addresses.push(
      ...contactsToInvite(entry).flatMap((id) => invitableAddress(rows.get(id)) ?? []),
    );
    for (const effect of entry.effects.filter(({ id }) => rows.has(id))) {
      rows.set(effect.id, applyEffect(rows.get(effect.id) ?? null, effect));
    }
  }
  return addresses;
}
