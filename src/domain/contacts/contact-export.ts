import { toCsv } from "#domain/formats/csv.ts";
import { localDay } from "#domain/formats/dates.ts";
import type { Contact } from "./contact.ts";

export const yesOrNo = (answer: boolean) => (answer ? "yes" : "no");

type Columns<Row> = Record<string, (contact: Row) => string | null>;

const COLUMNS: Columns<Contact> = {
  Name: (contact) => contact.contact_name,
  Email: (contact) => contact.contact_email,
  Phone: (contact) => contact.contact_phone_number,
  Address: (contact) => contact.address,
  Status: (contact) => contact.status,
  Relationship: (contact) => contact.relationship,
  Source: (contact) => contact.source,
  Notes: (contact) => contact.notes,
  "OK to e-mail": (contact) => yesOrNo(contact.email_consent),
  "OK to text": (contact) => yesOrNo(contact.text_consent),
  Added: (contact) => localDay(Date.parse(contact.created_at)),
};

export function contactsAsCsv<Row extends Contact>(contacts: Row[], more?: Columns<Row>): string {
  const columns = { ...COLUMNS, ...more };
  const rows = contacts.map((contact) => Object.values(columns).map((read) => read(contact)));
  return toCsv([Object.keys(columns), ...rows]);
}
