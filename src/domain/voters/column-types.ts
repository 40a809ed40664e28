import { stateCalled } from "#domain/geo/us-states.ts";
import { fieldCalled, headerKey } from "#domain/import/column-names.ts";
import { readPhone, STARTS_AS_STREET } from "#domain/import/reach.ts";
import { readZip } from "#domain/import/zip-code.ts";
import { readBirthYear } from "./birth-dates.ts";
import { type CodeReader, readSex, readStatus } from "./codes.ts";
import type { ColumnUse } from "./column-uses.ts";
import { dateParts } from "./list-dates.ts";
import type { Layout } from "./list-layout.ts";
import { oncePerCell } from "./once-per-cell.ts";
import { readParty } from "./party.ts";
import { markReader } from "./vote-codes.ts";
import { electionDayReader } from "./vote-history.ts";

/** From -1, for a cell that cannot belong in the column, to 1, for one that hardly suits another. */
type Suits = (cell: string) => number;

/** A column whose values have a known form. */
export type ColumnType = { at: number; suits: Suits };

const surely = (isSo: unknown) => (isSo ? 1 : -1);

/** A cell of blanks says nothing. */
const typed = (suits: Suits): Suits =>
  oncePerCell((cell) => (cell.trim() ? suits(cell.trim()) : 0));

/** A letter or two could be a code for anything. */
function coded(read: CodeReader<unknown>): Suits {
  return typed((cell) => {
    const value = read(cell);
    if (value === null) return -1;
    return value === undefined ? 0 : cell.length > 2 ? 1 : 0.25;
  });
}

const NO_TOWN = /^(?:[\d#]|(?:apt|apartment|unit|suite|ste|lot|trlr|box|po box)\b\.? ?\S{1,5}$)/i;

// These differ from row to row, so they are not remembered.
const isStreet: Suits = (cell) => (cell.trim() ? surely(STARTS_AS_STREET.test(cell.trim())) : 0);
const isPhone: Suits = (cell) =>
  cell.trim() ? surely(/^\d{10}$/.test(cell) || readPhone(cell.trim())) : 0;

const zipCode = () => typed((cell) => surely(readZip(cell, "IA")));
const state = () => typed((cell) => surely(stateCalled(cell)) / 2);
const date = () => typed((cell) => surely(dateParts(cell)));

const BY_USE: Partial<Record<ColumnUse, (header: string) => Suits>> = {
  address: () => isStreet,
  house_number: () => typed((cell) => (/^[nsew]?\d{1,6}\b|^\d+[a-z]$/i.test(cell) ? 0.25 : -1)),
  city: () => typed((cell) => (NO_TOWN.test(cell) ? -1 : /^\D+$/.test(cell) ? 0.5 : 0)),
  zip_code: zipCode,
  mail_zip: zipCode,
  mail_state: state,
  phone: () => isPhone,
  birth_year: (header) => {
    const thisYear = new Date().getFullYear();
    return typed((cell) =>
      readBirthYear(cell, header, thisYear) ? (cell.length > 3 ? 1 : 0.25) : -1,
    );
  },
  sex: () => coded(readSex),
  party: () => coded(readParty),
  status: () => coded(readStatus),
  registered_on: date,
};

/** A column that is left out shows a slip as well as one that is read. */
function byName(header: string): Suits | undefined {
  const field = fieldCalled(header);
  if (field === "state") return state();
  if (field === "zip") return zipCode();
  return /date$/.test(headerKey(header)) ? date() : undefined;
}

function historyTypes({ elections }: Layout): Map<number | undefined, Suits> {
  const types = new Map<number | undefined, Suits>();
  for (const { kind, at, day, method, party } of elections) {
    const readDay = electionDayReader(kind, false);
    const mark = coded(markReader(kind === "primary"));
    types.set(at, day ? mark : typed((cell) => (readDay(cell) ? 1 : dateParts(cell) ? -0.5 : -1)));
    types.set(method, mark).set(party, coded(readParty));
  }
  return types;
}

/** From left to right. */
export function columnTypes(layout: Layout): ColumnType[] {
  const history = historyTypes(layout);
  return layout.headers.flatMap((header, at) => {
    const use = layout.uses[at];
    const suits =
      history.get(at) ?? (use && use !== "kept" ? BY_USE[use]?.(header) : byName(header));
    return suits ? [{ at, suits }] : [];
  });
}
