import Papa from "papaparse";
import { exportPages } from "#backend/export-pages.ts";

/** All of a paged file, as staff would save it, and its lines by header. */
export async function savedFile(file, ask) {
  let text = "";
  for await (const page of exportPages(file, ask)) text += page.text;
  if (file.whenSaved) await ask(file.whenSaved);
  return { text, lines: Papa.parse(text, { header: true, skipEmptyLines: true }).data };
}
