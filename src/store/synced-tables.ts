import { type Contact, contactSchema } from "#domain/contact.ts";
import { matchKeys } from "#domain/contact-matching.ts";
import { eventSchema } from "#domain/event.ts";
import { precinctSchema } from "#domain/precinct.ts";
import { profileSchema } from "#domain/profile.ts";
import type { Row } from "#domain/sync/effect.ts";

/** Each name is a view in the server's `phone` schema, and a table in `PhoneDatabase`. */
export const syncedTables = {
  events: { parse: eventSchema.parse },
  precincts: { parse: precinctSchema.parse },
  profiles: { parse: profileSchema.parse },
  supporter_contacts: {
    parse: contactSchema.parse,
    withIndexes: (row: Row): Row => ({
      ...row,
      match_keys: matchKeys(row as Contact).map(({ key }) => key),
    }),
  },
};
