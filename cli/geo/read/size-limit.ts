import { SetupError } from "#operations/setup-error.ts";

/** A file is read whole into memory. */
const MEGABYTES = 400;

export function refuseOversize(file: string, bytes: number): void {
  if (bytes <= MEGABYTES * 1_000_000) return;
  const remedy = /zcta/i.test(file)
    ? "Use the Census Bureau's smaller cb_2020_us_zcta520_500k.zip."
    : "Export only the campaign's counties.";
  throw new SetupError(`${file} is larger than ${MEGABYTES} MB. ${remedy}`);
}
