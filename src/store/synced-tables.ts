import { activistSchema, profileSchema } from "#domain/accounts/profile.ts";
import { type Contact, contactSchema } from "#domain/contacts/contact.ts";
import { matchKeys } from "#domain/contacts/contact-matching.ts";
import { turfDoorSchema } from "#domain/doors/door.ts";
import { scriptSchema } from "#domain/doors/script.ts";
import { turfSchema } from "#domain/doors/turf.ts";
import { visitSchema } from "#domain/doors/visit.ts";
import { eventSchema } from "#domain/events/event.ts";
import { districtMapSchema } from "#domain/geo/district-map.ts";
import { awardSchema } from "#domain/impact/score.ts";
import { tickerSchema } from "#domain/impact/ticker.ts";
import { applicationSchema } from "#domain/precincts/captain-application.ts";
import { activitySchema, precinctSchema } from "#domain/precincts/precinct.ts";
import { attemptSchema, quizSchema } from "#domain/quizzes/quiz.ts";
import type { Row } from "#domain/sync/effect.ts";

/** Each name is a view in the server's `phone` schema, and a table in `PhoneDatabase`. */
export const syncedTables = {
  activists: { parse: activistSchema.parse },
  activity: { parse: activitySchema.parse },
  applications: { parse: applicationSchema.parse },
  attempts: { parse: attemptSchema.parse },
  awards: { parse: awardSchema.parse },
  events: { parse: eventSchema.parse },
  maps: { parse: districtMapSchema.parse },
  precincts: { parse: precinctSchema.parse },
  profiles: { parse: profileSchema.parse },
  quizzes: { parse: quizSchema.parse },
  scripts: { parse: scriptSchema.parse },
  supporter_contacts: {
    parse: contactSchema.parse,
    isLent: (row: Row) => row.held_as !== "owner",
    withIndexes: (row: Row): Row => ({
      ...row,
      match_keys: matchKeys(row as Contact).map(({ key }) => key),
    }),
  },
  ticker: { parse: tickerSchema.parse },
  turf_doors: { parse: turfDoorSchema.parse, isLent: (row: Row) => row.turf_id !== null },
  turfs: { parse: turfSchema.parse, isLent: () => true },
  visits: { parse: visitSchema.parse, isLent: (row: Row) => row.turf_id !== null || !row.is_mine },
};
