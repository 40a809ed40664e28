import { plural } from "#domain/formats/text.ts";
import { oneLine } from "#domain/import/names.ts";
import { hasText, type Row } from "#domain/import/table.ts";
import { holdsDate, isBirthColumn, readBirthYear } from "./birth-dates.ts";
import { LIST_FIELDS, type ListField } from "./list-columns.ts";
import { type ListFile, readPieces } from "./list-file.ts";
import { isBodyRow, type Layout } from "./list-layout.ts";
import { type ListedVoter, readVoter } from "./listed-voter.ts";
import type { Election } from "./voter-facts.ts";

/** A row that was skipped, or imported less one of its values. */
export type RowProblem = {
  line: number;
  is_skipped: boolean;
  cause: string;
  /** Of a skipped row, so that a full file does not take its voter for missing. */
  regn_num?: string;
  van_id?: string;
};

export type Batch = {
  voters: ListedVoter[];
  problems: RowProblem[];
  /** Each election that the voters' history names, once. */
  elections: Election[];
  lastLine: number;
};

/** Well within what hosted Supabase takes in one request and in one statement. */
const BATCH_ROWS = 2000;
const BATCH_CHARACTERS = 300_000;
const LONGEST_CELL = 300;

/** Most cells of a long list need no tidying, and this is the quickest way to tell. */
const PLAIN = /^(?:[!-~]+(?: [!-~]+)*)?$/;

const tidyCell = (cell: string) =>
  PLAIN.test(cell) ? cell : oneLine(cell.trim().replaceAll("\n", ", ").replace(/[‘’]/g, "'"));

/** Reads rows in order into batches. It remembers nobody: the server finds those who come twice. */
class ListReader {
  readonly #layout: Layout;
  readonly #columns: Array<[ListField, number]>;
  readonly #thisYear = new Date().getFullYear();
  #batch: Batch = { voters: [], problems: [], elections: [], lastLine: 0 };
  #characters = 0;

  constructor(layout: Layout) {
    this.#layout = layout;
    const columns = Object.entries(layout.mapping) as Array<[ListField, number]>;
    this.#columns = columns.filter(
      ([field, at]) => field !== "birth_year" && !isBirthColumn(layout.headers[at] ?? ""),
    );
  }

  get isFull(): boolean {
    const { voters, problems } = this.#batch;
    return voters.length + problems.length >= BATCH_ROWS || this.#characters >= BATCH_CHARACTERS;
  }

  read(row: Row): void {
    if (!isBodyRow(row, this.#layout)) return;
    const warnings: string[] = [];
    const voter = this.#voterIn(row, (cause) => warnings.push(cause));
    const is_skipped = typeof voter === "string";
    const cause = is_skipped ? voter : warnings.join(" ");
    if (!is_skipped) this.#batch.voters.push(voter);
    if (cause) this.#batch.problems.push({ line: row.row, is_skipped, cause });
    this.#batch.lastLine = row.row;
  }

  /** What has been read since the last time. */
  take(): Batch {
    const batch = this.#batch;
    this.#batch = { voters: [], problems: [], elections: [], lastLine: batch.lastLine };
    this.#characters = 0;
    return batch;
  }

  #voterIn({ row, cells, flaw }: Row, warn: (cause: string) => void): ListedVoter | string {
    if (flaw) return flaw.message;
    const width = this.#layout.headers.length;
    const counts = () =>
      `The row has ${plural(cells.length, "cell")} where the header has ${width}.`;
    if (cells.findLastIndex(hasText) >= width) {
      return `${counts()} A cell with a comma in it needs quotation marks.`;
    }

    const values = new Map<ListField, string>();
    for (const [field, at] of this.#columns) {
      const cell = cells[at];
      if (cell === undefined && field !== "phone" && field !== "party") return counts();
      if (!cell) continue;
      if (cell.length > LONGEST_CELL) return `The cell for “${LIST_FIELDS[field]}” is too long.`;
      // It could be a birth date, in a row whose cells have slipped.
      if (holdsDate(cell)) return `The cell for “${LIST_FIELDS[field]}” holds a date.`;
      values.set(field, tidyCell(cell));
      this.#characters += cell.length;
    }
    const voter = readVoter((field) => values.get(field) ?? "", row, this.#layout.town, warn);
    if (typeof voter !== "string") voter.birth_year = this.#birthYearIn(cells, warn);
    return voter;
  }

  #birthYearIn(cells: string[], warn: (cause: string) => void): number | undefined {
    const { mapping, headers } = this.#layout;
    const at = mapping.birth_year;
    const cell = at === undefined ? "" : (cells[at] ?? "");
    if (at === undefined || !hasText(cell)) return undefined;
    const year = readBirthYear(cell.slice(0, LONGEST_CELL), headers[at] ?? "", this.#thisYear);
    if (year === null) warn("The birth date or age is not a voter's, and was left out.");
    return year ?? undefined;
  }
}

/** The whole file, a batch at a time, each with the share of the file that it reaches. */
export async function* readBatches(
  file: ListFile,
  layout: Layout,
): AsyncGenerator<Batch & { part: number }> {
  const reader = new ListReader(layout);
  for await (const { rows, part } of readPieces(file)) {
    for (const row of rows) {
      reader.read(row);
      if (reader.isFull) yield { ...reader.take(), part };
    }
  }
  yield { ...reader.take(), part: 1 };
}

export function previewRows(rows: Row[], layout: Layout): Batch {
  const reader = new ListReader(layout);
  for (const row of rows) reader.read(row);
  return reader.take();
}
