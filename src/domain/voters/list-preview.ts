import { formatDate } from "#domain/formats/dates.ts";
import { plural } from "#domain/formats/text.ts";
import type { Row } from "#domain/import/table.ts";
import { isBirthColumn } from "./birth-dates.ts";
import { type ColumnUse, columnLabel, columnsFor, USE_LABELS } from "./column-uses.ts";
import { electionNamed } from "./history-columns.ts";
import { isBodyRow, type Layout } from "./list-layout.ts";
import type { ListedVoter } from "./listed-voter.ts";
import { PHONE_KINDS, SEXES, STATUSES } from "./voter-facts.ts";

// The words of a preview, which the page and the command share.

const said = (...parts: Array<string | number | false | null | undefined>) =>
  parts.filter((part): part is string => typeof part === "string" && part !== "");

export function columnsNamed({ headers, uses }: Layout, use: ColumnUse | null): string[] {
  return columnsFor(uses, use).map((at) => columnLabel(headers, at));
}

/** Those that are left out, and those that are kept already. */
export function keepableColumns({ headers, uses }: Layout): number[] {
  return [...headers.keys()].filter(
    (at) => (uses[at] ?? "kept") === "kept" && !isBirthColumn(headers[at] ?? ""),
  );
}

/** Which choices of an earlier import still stand, or null. */
export function describeRemembered({ headers, uses, detected, remembered }: Layout): string | null {
  const choices = uses.flatMap((use, at) =>
    use === remembered?.uses[at] && use !== detected[at]
      ? `${columnLabel(headers, at)} (${use ? USE_LABELS[use] : "Left out"})`
      : [],
  );
  return choices.length > 0
    ? `Remembered from ${remembered?.fileName}: ${choices.join(", ")}.`
    : null;
}

/** What staff should know of how the file is read. */
export function layoutNotes({ headers, uses, habits, note }: Layout): string[] {
  const undated = headers.filter(
    (header, at) => !uses[at] && electionNamed(header, false)?.day === null,
  );
  return said(
    note,
    undated.length > 0 &&
      `The day of the election is not known for ${undated.join(", ")}. To read one as history, put the day in its header, as in PRIMARY-06/04/2024.`,
    habits.mayBeDayFirst &&
      "Some dates have the day before the month, so one such as 05/11/2024 is left out. Save the file with dates as 2024-11-05.",
  );
}

function describePerson({ party, sex, birth_year }: ListedVoter): string[] {
  return said(party, sex && SEXES[sex], birth_year && `Born ${birth_year}`);
}

function describeRegistration({ status, registered_on }: ListedVoter): string[] {
  return said(
    status && (status === "cancelled" ? "Cancelled" : STATUSES[status]),
    registered_on && `Registered ${formatDate(registered_on)}`,
  );
}

function describeDistricts({ precinct, congressional, state_senate, state_house }: ListedVoter) {
  return said(
    precinct,
    said(
      congressional && `Congress ${congressional}`,
      state_senate && `Senate ${state_senate}`,
      state_house && `House ${state_house}`,
    ).join(", "),
  );
}

function describeReach({ phones = [], mailing_address: mail }: ListedVoter): string[] {
  return said(
    ...phones.map(({ number, kind }) => `${PHONE_KINDS[kind]} ${number}`),
    mail &&
      `Mail to ${said(mail.street, said(mail.city, mail.state, mail.zip_code).join(" ")).join(", ")}`,
  );
}

function describeVotes({ votes = {} }: ListedVoter): string[] {
  const days = Object.keys(votes).sort();
  const last = days.at(-1);
  return said(last && `Voted ${plural(days.length, "time")}, last on ${formatDate(last)}`);
}

/** What was read of a voter besides their name and home, in a few lines under each heading. */
export const FACT_GROUPS: Record<string, (voter: ListedVoter) => string[]> = {
  About: describePerson,
  Registration: describeRegistration,
  Districts: describeDistricts,
  "Phones and mail": describeReach,
  History: describeVotes,
  Kept: ({ extras = {} }) => Object.entries(extras).map(([name, value]) => `${name}: ${value}`),
};

/** What a column holds, by the first row that fills it. */
export function sampleOf(rows: Row[], layout: Layout, at: number): string {
  const row = rows.find((each) => each.cells[at]?.trim() && isBodyRow(each, layout));
  return row?.cells[at] ?? "Empty in the first rows";
}
