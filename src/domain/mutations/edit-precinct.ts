import { z } from "zod";
import { precinctSettingsSchema } from "#domain/precincts/precinct.ts";
import { patch } from "#domain/sync/effect.ts";
import { defineMutation } from "./mutation.ts";

export const editPrecinct = defineMutation({
  name: "precinct.edit",
  version: 1,
  action: "Precinct settings",
  input: z.object({
    precinct_id: z.guid(),
    changes: precinctSettingsSchema.partial(),
    /** The notes that were rewritten, so that the server can keep someone else's newer ones. */
    seen_notes: z.string().nullable().optional(),
  }),
  apply: ({ precinct_id, changes }) => [patch("precincts", precinct_id, changes)],
  typed: ({ changes }) => Object.values(changes),
});
