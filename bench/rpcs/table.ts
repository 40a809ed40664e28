import type { Table } from "./line.ts";
import { ACCOUNTS } from "./table/accounts.ts";
import { CALLS } from "./table/calls.ts";
import { CONTACTS } from "./table/contacts.ts";
import { DOORS } from "./table/doors.ts";
import { EVENTS } from "./table/events.ts";
import { FIGURES } from "./table/figures.ts";
import { GEO } from "./table/geo.ts";
import { INBOX } from "./table/inbox.ts";
import { LISTS } from "./table/lists.ts";
import { MESSAGES } from "./table/messages.ts";
import { PEOPLE } from "./table/people.ts";
import { SITE } from "./table/site.ts";
import { SYNC } from "./table/sync.ts";
import { VOTERS } from "./table/voters.ts";

/** Every RPC, with the largest input and the widest scope that the product sends it. */
export const TABLE: Table = {
  ...ACCOUNTS,
  ...CALLS,
  ...CONTACTS,
  ...DOORS,
  ...EVENTS,
  ...FIGURES,
  ...GEO,
  ...INBOX,
  ...LISTS,
  ...MESSAGES,
  ...PEOPLE,
  ...SITE,
  ...SYNC,
  ...VOTERS,
};
