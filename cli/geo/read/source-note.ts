import { z } from "zod";
import { tidyLine } from "#domain/formats/text.ts";
import { SetupError } from "#operations/setup-error.ts";
import { readJson, readText } from "./text-file.ts";

const textSchema = z
  .union([z.string(), z.number(), z.null()])
  .transform((text) => tidyLine(String(text ?? "")));

const mappingSchema = z
  .strictObject({ id: textSchema, name: textSchema, county: textSchema })
  .partial();

const noteSchema = z
  .strictObject({ source: textSchema, vintage: textSchema, map: mappingSchema })
  .partial();

/** Which of a precinct's properties holds each of the three things that it needs. */
export type Mapping = z.infer<typeof mappingSchema>;

/** What `source.json` holds, and what the command's options override. */
export type SourceNote = z.infer<typeof noteSchema>;

/** From options like `id=PRECINCT_ID`. */
export function parseMapping(pairs: string[]): Mapping {
  const entries = pairs.map((pair) => {
    const [, field, property] = /^(id|name|county)=(.+)$/.exec(pair) ?? [];
    if (field) return [field, property];
    throw new SetupError(`--map takes id=PROPERTY, name=PROPERTY or county=PROPERTY, not ${pair}.`);
  });
  return mappingSchema.parse(Object.fromEntries(entries));
}

export async function readSourceJson(file: string): Promise<SourceNote> {
  const { data } = noteSchema.safeParse(await readJson(file, "JSON"));
  if (data) return data;
  throw new SetupError(
    `${file} may hold only the texts "source" and "vintage", ` +
      'and a "map" with the texts "id", "name" and "county".',
  );
}

/** From a Markdown table with a "Vintage, publisher" column and a row for the precincts. */
export async function readSourcesTable(file: string): Promise<SourceNote> {
  const rows = (await readText(file))
    .split(/[\r\n]+/)
    .map((line) => line.split("|").map((cell) => tidyLine(cell.replace(/[`*]/g, ""))));
  const isHeading = (cell: string) => /^vintage, publisher$/i.test(cell);
  const column = rows.find((row) => row.some(isHeading))?.findIndex(isHeading) ?? -1;
  const cell = rows.find((row) => row.includes("precincts.geojson"))?.[column] ?? "";

  // The vintage ends at a semicolon, or else at the first comma that is not within a date.
  const [, vintage, source] = /^(.+);(.+)$/.exec(cell) ?? /^(.+?),(?! \d{4})(.+)$/.exec(cell) ?? [];
  return { vintage: vintage?.trim(), source: source?.trim() };
}
