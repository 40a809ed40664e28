import { oneLine } from "#domain/import/names.ts";
import { hasText, type Row } from "#domain/import/table.ts";
import { mayBeBirthDate } from "./birth-dates.ts";
import { allowedUses } from "./column-uses.ts";
import { type ListFile, readPieces } from "./list-file.ts";
import { isBodyRow, type Layout } from "./list-layout.ts";
import { FactsReader } from "./listed-facts.ts";
import { ReachReader } from "./listed-reach.ts";
import { type ListedVoter, readVoter } from "./listed-voter.ts";
import { SlipFinder } from "./slipped-rows.ts";
import { TextCells } from "./text-cells.ts";
import { HistoryReader } from "./vote-history.ts";
import type { Election } from "./voter-facts.ts";
import { ID_KINDS, type IdKind, readVoterId } from "./voter-id.ts";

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
  /** The same, which is quicker to pass on as one text. */
  votersJson: string;
  problems: RowProblem[];
  /** Each election that the voters' history names, once. */
  elections: Election[];
  lastLine: number;
};

type Warn = (cause: string) => void;

/** Well within what hosted Supabase takes in one request and in one statement. */
const BATCH_ROWS = 2000;
const BATCH_CHARACTERS = 1_100_000;

/** Cells that are used soon after they are split cost the garbage collector little. */
const ROWS_AT_A_TIME = 64;

const FULLER_THAN_A_TITLE = 4;

/** Reads rows in order into batches. It remembers nobody: the server finds those who come twice. */
class ListReader {
  readonly #layout: Layout;
  readonly #slips: SlipFinder;
  readonly #text: TextCells;
  readonly #facts: FactsReader;
  readonly #reach: ReachReader;
  readonly #history: HistoryReader;
  #voters: ListedVoter[] = [];
  #written: string[] = [];
  #problems: RowProblem[] = [];
  #lastLine = 0;
  #characters = 0;

  constructor(chosen: Layout) {
    const uses = allowedUses(chosen.uses, chosen.headers);
    const layout = { ...chosen, uses, town: oneLine(chosen.town) };
    this.#layout = layout;
    this.#slips = new SlipFinder(layout);
    this.#text = new TextCells(layout);
    this.#facts = new FactsReader(layout);
    this.#reach = new ReachReader(layout);
    this.#history = new HistoryReader(layout);
  }

  get isFull(): boolean {
    const rows = Math.max(this.#voters.length, this.#problems.length);
    return rows >= BATCH_ROWS || this.#characters >= BATCH_CHARACTERS;
  }

  read(row: Row): void {
    if (!isBodyRow(row, this.#layout) && !this.#isAboveHeader(row)) return;
    const line = row.row;
    const warnings: string[] = [];
    const voter = this.#voterIn(row, (cause) => warnings.push(cause));
    this.#lastLine = line;
    if (typeof voter === "string") {
      this.#report({ line, is_skipped: true, cause: voter, ...this.#idsIn(row.cells) });
      return;
    }
    const written = JSON.stringify(voter);
    this.#voters.push(voter);
    this.#written.push(written);
    this.#characters += written.length;
    if (warnings.length > 0 && voter.status !== "cancelled") {
      this.#report({ line, is_skipped: false, cause: [...new Set(warnings)].join(" ") });
    }
  }

  /** What has been read since the last time. */
  take(): Batch {
    const batch = {
      voters: this.#voters,
      votersJson: `[${this.#written.join()}]`,
      problems: this.#problems,
      elections: this.#history.takeElections(),
      lastLine: this.#lastLine,
    };
    this.#voters = [];
    this.#written = [];
    this.#problems = [];
    this.#characters = 0;
    return batch;
  }

  #report(problem: RowProblem): void {
    this.#problems.push(problem);
    this.#characters += JSON.stringify(problem).length;
  }

  /** Too full for a title, as where a list was sorted along with its header. */
  #isAboveHeader({ row, cells }: Row): boolean {
    const { headers, headerRow } = this.#layout;
    const isFull = () =>
      cells.filter(hasText).length >= Math.min(headers.length, FULLER_THAN_A_TITLE);
    return row < headerRow && isFull() && cells.some((cell) => /^\s*\d/.test(cell));
  }

  #voterIn({ row, cells, flaw }: Row, warn: Warn): ListedVoter | string {
    if (row < this.#layout.headerRow) return "The row stands above the header.";
    const unsound = flaw?.message ?? this.#slips.causeFor(cells, warn);
    if (unsound) return unsound;
    const cell = this.#text.read(cells, warn);
    if (typeof cell === "string") return cell;

    const facts = this.#facts.read(cells, warn);
    const isCancelled = facts.status === "cancelled";
    const voter = readVoter(cell, { line: row, town: this.#layout.town, isCancelled }, warn);
    if (typeof voter === "string") return voter;
    Object.assign(voter, facts, this.#reach.read(cells, cell, warn));
    const votes = this.#history.read(cells, warn);
    if (votes) voter.votes = votes;
    return voter;
  }

  /** In a row with too many cells, an id may stand that many places further on. */
  #idsIn(cells: string[]): Partial<Record<IdKind, string>> {
    const { uses, habits } = this.#layout;
    const extra = Math.max(cells.length - habits.width, 0);
    const ids = ID_KINDS.flatMap((kind) => {
      const at = uses.indexOf(kind);
      // Nothing can slip into the first column, and a birth date could into any other.
      const isSafe = (cell: string) => at === 0 || !mayBeBirthDate(cell, new Date().getFullYear());
      const places = at < 0 ? [] : at === 0 ? [0] : [at + extra, at];
      const id = places
        .map((place) => readVoterId(cells[place] ?? ""))
        .find((id) => id && isSafe(id));
      return id ? [[kind, id]] : [];
    });
    return Object.fromEntries(ids);
  }
}

/** The whole file, a batch at a time, each with the share of the file that it reaches. */
export async function* readBatches(
  file: ListFile,
  layout: Layout,
): AsyncGenerator<Batch & { part: number }> {
  const reader = new ListReader(layout);
  for await (const { rows, part } of readPieces(file, ROWS_AT_A_TIME)) {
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
