import { z } from "zod";
import { formatCount, plural } from "#domain/formats/text.ts";

// Who would leave the list: see supabase/schemas/voters/leaving.sql.

const countySchema = z.object({
  /** A name, a number that no precinct gives a name to, or "". */
  county: z.string(),
  missing: z.number(),
  voters: z.number(),
  examples: z.array(z.string()),
});

export const leavingSchema = z.object({
  cancelled: z.number(),
  examples: z.array(z.string()),
  counties: z.array(countySchema),
  /** The latest imports, the newest first. */
  files: z.array(z.object({ name: z.string(), skipped: z.number(), is_finished: z.boolean() })),
  /** How many of them make the newest list. It is 0 while the last is unfinished. */
  file_count: z.number(),
});

export type Leaving = z.infer<typeof leavingSchema>;

export type CountyCount = z.infer<typeof countySchema>;

/** The counts that staff confirm. The server refuses them if they are no longer so. */
export type Removal = { cancelled: number; counties: CountyCount[]; fileCount?: number };

/** No county loses a quarter of its voters between two lists. */
export function looksPartial({ missing, voters }: CountyCount): boolean {
  return missing > voters / 4;
}

export function countyName(county: string): string {
  if (county === "") return "No county";
  return /^\d+$/.test(county) ? `County ${county}` : county;
}

export function describeMissing({ county, missing, voters }: CountyCount): string {
  return `${countyName(county)}: ${formatCount(missing)} of ${plural(voters, "voter")} missing`;
}

export function sizeOf({ cancelled, counties }: Removal): number {
  return counties.reduce((sum, { missing }) => sum + missing, cancelled);
}

const FILES_NAMED = 3;

/** The last so many files, in the order that they were imported. */
export function nameFiles(files: Leaving["files"], count: number): string {
  const names = files.slice(0, count).map(({ name }) => name);
  const shown = names.reverse().slice(0, FILES_NAMED).join(", ");
  return count > FILES_NAMED ? `${shown} and ${formatCount(count - FILES_NAMED)} more` : shown;
}

/** Why the count of the missing may be wrong, or is not there. */
export function doubtsAbout({ files, file_count, counties }: Leaving): string[] {
  const [last] = files;
  if (last && !last.is_finished) {
    return [`Nobody counts as missing until the import of ${last.name} is finished.`];
  }
  if (counties.length === 0) return [];
  const compared = files.slice(0, file_count);
  const skipped = compared.reduce((sum, file) => sum + file.skipped, 0);
  const doubts = compared
    .filter(({ is_finished }) => !is_finished)
    .map(({ name }) => `The import of ${name} was not finished.`);
  if (skipped > 0) {
    doubts.push(
      `${plural(skipped, "row was", "rows were")} skipped. ` +
        "A skipped row's voter counts as missing only if its id could not be read.",
    );
  }
  return doubts;
}
