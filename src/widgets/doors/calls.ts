import { type Call, parsed } from "#backend/calls.ts";
import { type Sheet, walkSheetSchema } from "#domain/doors/walk-sheet.ts";

/** An action and not a query, because the server logs each printing. */
export function printTurf(turfId: string): Call<Sheet> {
  return parsed(walkSheetSchema, (client) => client.rpc("print_turf", { target_turf_id: turfId }));
}
