import { type Contact, newestFirst } from "#domain/contacts/contact.ts";
import { percent } from "#domain/figures/results.ts";
import { DAY } from "#domain/formats/dates.ts";

const RECENT_DAYS = 30;
const RECENT_ACTIVITY = 5;

export type PrecinctInsights = {
  added: number;
  thereBefore: number;
  /** `added` as a percent of `thereBefore`. Null when nobody was. */
  growthRate: number | null;
  engaged: number;
  /** The percent who joined, or were met or reached lately. Null with no contacts. */
  engagementScore: number | null;
  lastActivity: string | null;
  newest: Contact[];
};

const timesInTouch = ({ met_at, last_reached_at }: Contact) => [
  met_at ?? "",
  last_reached_at ?? "",
];

export function precinctInsights(contacts: Contact[], now: number): PrecinctInsights {
  const since = new Date(now - RECENT_DAYS * DAY).toISOString();
  const added = contacts.filter(({ created_at }) => created_at >= since).length;
  const thereBefore = contacts.length - added;
  const engaged = contacts.filter(
    (contact) => contact.status === "joined" || timesInTouch(contact).some((time) => time >= since),
  ).length;
  const times = contacts.flatMap((contact) => [contact.created_at, ...timesInTouch(contact)]);

  return {
    added,
    thereBefore,
    growthRate: percent(added, thereBefore),
    engaged,
    engagementScore: percent(engaged, contacts.length),
    lastActivity: times.sort().at(-1) ?? null,
    newest: [...contacts].sort(newestFirst).slice(0, RECENT_ACTIVITY),
  };
}

export type StatusCounts = { imported: number; invited: number; joined: number };

export function countByStatus(contacts: Contact[]): StatusCounts {
  const count = (wanted: string) => contacts.filter(({ status }) => status === wanted).length;
  return { imported: count("imported"), invited: count("invited"), joined: count("joined") };
}
