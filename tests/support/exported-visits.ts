import { visitsFile } from "#features/staff/door-results/visits-file.ts";
import type { Supporter } from "./people.ts";
import { savedFile } from "./saved-file.ts";

/** The lines of the file that staff would save. */
export async function exportedVisits({ api }: Supporter, round?: string) {
  return (await savedFile(visitsFile(round), async (call) => (await call(api)).data)).lines;
}
