import Papa from "papaparse";
import { visitsFile } from "#features/staff/door-results/visits-file.ts";
import { exportPage } from "#widgets/staff/export-pages.ts";
import type { Supporter } from "./people.ts";

/** The lines of the file that staff would save. */
export async function exportedVisits({ api }: Supporter, round?: string) {
  const ask = async (call) => (await call(api)).data;
  let page = await exportPage(visitsFile(round), ask, null);
  let file = page.text;
  while (page.progress.next) {
    page = await exportPage(visitsFile(round), ask, page.progress);
    file += page.text;
  }
  return Papa.parse(file, { header: true, skipEmptyLines: true }).data;
}
