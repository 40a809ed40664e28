import { z } from "zod";
import {
  APPLICATION_FIELDS,
  applicationFormSchema,
} from "#domain/precincts/captain-application.ts";
import { create } from "#domain/sync/effect.ts";
import { defineMutation } from "./mutation.ts";

export const applyToCaptain = defineMutation({
  name: "captain.apply",
  version: 1,
  action: "Captain application",
  input: applicationFormSchema.extend({ id: z.guid(), precinct_id: z.guid() }),
  apply: ({ id, precinct_id }, madeAt) => [
    create("applications", {
      id,
      precinct_id,
      status: "pending",
      decision_note: null,
      created_at: new Date(madeAt).toISOString(),
    }),
  ],
  typed: (input) => APPLICATION_FIELDS.map((field) => input[field]),
});
