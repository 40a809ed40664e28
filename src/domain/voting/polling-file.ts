// A wrong polling place can cost someone their vote, so a row that is in any doubt is left out.

import { z } from "zod";
import { toCsv } from "#domain/formats/csv.ts";
import { formatDate, localDay } from "#domain/formats/dates.ts";
import { fold } from "#domain/formats/text.ts";
import { check, requiredText } from "#domain/forms/form.ts";
import { precinctLabel } from "#domain/precincts/precinct.ts";
import type { ListFile } from "#domain/voters/list-file.ts";
import {
  ADDRESS_COLUMNS,
  addressIn,
  countyKey,
  type Layout,
  readSheet,
  type Said,
  type Sheet,
  type SheetRow,
} from "./sheet.ts";

/** What `get_polling_setup` answers. */
export const pollingSetupSchema = z.object({
  boundaries: z.string(),
  precincts: z.array(
    z.object({ id: z.string(), pctid_txt: z.string(), name: z.string(), county: z.string() }),
  ),
  file: z
    .object({
      name: z.string(),
      loaded_at: z.string(),
      election_day: z.string(),
      standing: z.enum(["counts", "other_election", "other_boundaries"]),
      places: z.number(),
    })
    .nullable(),
});

export type PollingSetup = z.infer<typeof pollingSetupSchema>;

type Precinct = PollingSetup["precincts"][number];

export type PollingPlace = { precinct: Precinct; name: string; address: string };

const COLUMNS = {
  county: /^county(name)?$/,
  precinct: /^(precinct|pct)(name)?$/,
  code: /^(precinctid|pctid|pctidtxt)$/,
  place: /^(polling(place|location|site)|place|location|site)(name)?$/,
  ...ADDRESS_COLUMNS,
  election: /^election(date|day)$/,
};

const LAYOUT: Layout<keyof typeof COLUMNS> = {
  columns: COLUMNS,
  isHeader: (has) =>
    has("place") && has("address") && (has("code") || (has("county") && has("precinct"))),
  needs: "The file needs columns called County, Precinct, Polling place and Address.",
};

type Cells = SheetRow<keyof typeof COLUMNS>["cells"];

const placeSchema = z.object({
  name: requiredText(200, "The polling place’s name"),
  address: requiredText(300, "The street address"),
});

/** Only case and spacing may differ, and "Precinct 01" is "1". "Ward 1" is not. */
function nameKey(name: string): string {
  return fold(name)
    .replace(/\s+/g, " ")
    .trim()
    .replace(/^(?:precinct )?0*(\d+)$/, "$1");
}

/** Gives a row's precinct, or why it has none. */
function matcherOf(precincts: Precinct[]): (cells: Cells) => Precinct | string {
  const keyed = precincts.map((precinct) => ({
    precinct,
    inCounty: countyKey(precinct.county),
    called: nameKey(precinct.name),
  }));
  return ({ county = "", precinct: name = "", code = "" }) => {
    const [inCounty, called] = [countyKey(county), nameKey(name)];
    const coded = keyed.find(({ precinct }) => precinct.pctid_txt === code);
    if (coded) {
      const agrees = (!county || coded.inCounty === inCounty) && (!name || coded.called === called);
      return agrees
        ? coded.precinct
        : `The ID ${code} is that of ${precinctLabel(coded.precinct)}, which the row does not name.`;
    }
    if (code && !(county && name)) return `No precinct on the map has the ID “${code}”.`;
    if (!county || !name) return "The row needs both a county and a precinct.";

    const neighbors = keyed.filter((each) => each.inCounty === inCounty);
    if (neighbors.length === 0) return `The district has no county called “${county}”.`;
    const [found, namesake] = neighbors.filter((each) => each.called === called);
    if (!found) return `No precinct in ${county} is called “${name}” on the map.`;
    return namesake
      ? `Several precincts in ${county} are called “${name}”. Give its Precinct ID.`
      : found.precinct;
  };
}

function isDay(cell: string, day: string): boolean {
  if (/^\d{4}\D?\d\d\D?\d\d/.test(cell)) {
    return cell.replace(/\D/g, "").startsWith(day.replaceAll("-", ""));
  }
  const time = Date.parse(cell);
  return !Number.isNaN(time) && localDay(time) === day;
}

/** Throws `Unreadable`. A row with a precinct and nothing else, as in the template, is passed over. */
export function readPollingFile(
  file: ListFile,
  precincts: Precinct[],
  electionDay: string,
): Promise<Sheet<PollingPlace>> {
  const match = matcherOf(precincts);
  return readSheet(file, LAYOUT, ({ line, cells, flaw }): Said<PollingPlace> | [] => {
    if (!flaw && !cells.place && !cells.address && (cells.precinct || cells.code)) return [];
    if (!flaw && cells.election && !isDay(cells.election, electionDay)) {
      const ours = formatDate(electionDay);
      return { line, cause: `The row is for “${cells.election}”, and the election is on ${ours}.` };
    }
    const precinct = match(cells);
    if (typeof precinct === "string") return { line, cause: flaw ?? precinct };

    const about = `${precinctLabel(precinct)} (${precinct.pctid_txt})`;
    if (flaw) return { line, about, cause: flaw };
    const checked = check(placeSchema, { name: cells.place, address: addressIn(cells) });
    return checked.ok
      ? { line, about, value: { precinct, ...checked.value } }
      : { line, about, cause: Object.values(checked.errors).join(" ") };
  });
}

/** Every precinct as the map names it, for staff to fill in. */
export function pollingTemplate(precincts: Precinct[]): string {
  return toCsv([
    ["County", "Precinct", "Precinct ID", "Polling place", "Address", "City"],
    ...precincts.map(({ county, name, pctid_txt }) => [county, name, pctid_txt, "", "", ""]),
  ]);
}
