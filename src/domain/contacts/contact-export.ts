import { optedOutChannels, standingsOf } from "#domain/consent/contact-standings.ts";
import { standingColumns } from "#domain/consent/standing-columns.ts";
import { type CampaignEvent, eventName } from "#domain/events/event.ts";
import { toCsv } from "#domain/formats/csv.ts";
import { localDay } from "#domain/formats/dates.ts";
import type { Contact } from "./contact.ts";

const yesOrNo = (answer: boolean) => (answer ? "yes" : "no");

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
  "OK to e-mail": (contact) => yesOrNo(standingsOf(contact).email === "agreed"),
  "OK to text": (contact) => yesOrNo(standingsOf(contact).text === "agreed"),
  Added: (contact) => localDay(Date.parse(contact.created_at)),
};

/** Programs read the earlier columns by their place, so these come after all others. */
function laterColumns(events: CampaignEvent[]): Columns<Contact> {
  const byId = new Map(events.map((event) => [event.id, event]));
  return {
    "Do not contact": (contact) =>
      yesOrNo(contact.do_not_contact || optedOutChannels(contact).length > 0),
    ...standingColumns(standingsOf),
    // The source names an event that the phone no longer holds.
    Event: ({ event_id, source }) => {
      const event = byId.get(event_id ?? "");
      return event ? eventName(event) : (source?.match(/^Event: (.*)/)?.[1] ?? null);
    },
    "Event date": ({ event_id }) => byId.get(event_id ?? "")?.starts_on ?? null,
  };
}

export function contactsAsCsv<Row extends Contact>(
  contacts: Row[],
  events: CampaignEvent[] = [],
  more?: Columns<Row>,
): string {
  const columns = { ...COLUMNS, ...more, ...laterColumns(events) };
  const rows = contacts.map((contact) => Object.values(columns).map((read) => read(contact)));
  return toCsv([Object.keys(columns), ...rows]);
}
