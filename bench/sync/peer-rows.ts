import { consentWording } from "#campaign/consent-wording.ts";
import { contactSource } from "#domain/events/event.ts";
import type { Person } from "./contestant.ts";

/** A contact as the peer and the floor send it: one flat row, with no field that is empty. */
export type PeerRow = Pick<Person, "id" | "contact_name"> &
  Partial<Person> & { source: string; created_at: string };

export function peerRow(person: Person): PeerRow {
  const row = {
    ...person,
    email_wording: person.email_consent && consentWording.email,
    text_wording: person.text_consent && consentWording.text,
    source: contactSource(null),
    created_at: new Date().toISOString(),
  };
  return Object.fromEntries(Object.entries(row).filter(([, value]) => value)) as PeerRow;
}
