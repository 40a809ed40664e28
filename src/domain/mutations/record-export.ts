import { z } from "zod";
import { defineMutation } from "./mutation.ts";

/** Tells the campaign's log that a list of people has left the app. */
export const recordExport = defineMutation({
  name: "export.record",
  version: 1,
  action: "Record of an export",
  input: z.object({ precinct_id: z.guid(), contacts: z.int32() }),
  apply: () => [],
});
