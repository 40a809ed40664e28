import { z } from "zod";
import { toCsv, toCsvLines } from "#domain/formats/csv.ts";
import type { Ask, Call } from "./calls.ts";

/** What an export's RPC gives beside its rows. Only the first page need have the total. */
export const pagingSchema = z.object({
  total: z.int().nullable(),
  next: z.record(z.string(), z.string()).nullable(),
});

type Paging = z.infer<typeof pagingSchema>;

/** A CSV file that the server gives a page at a time. */
export type PagedFile<Page extends Paging & { rows: unknown[] }> = {
  /** The day and the ending are added. */
  name: string;
  /** What is counted, as in "40 of 1,200 contacts". */
  noun: string;
  /** Its plural, where that is not made with an s. */
  nouns?: string;
  header: string[];
  page(after: Record<string, string> | undefined): Call<Page>;
  lines(page: Page): Array<Array<string | null>>;
  /** Sentences for whoever exported it, such as what was left out. */
  remarks?: string[];
  /** Tells the server that the file has been saved. */
  whenSaved?: Call<unknown>;
};

export type AnyPagedFile = PagedFile<Paging & { rows: unknown[] }>;

/** How far an export has come. With `next` null it is whole. */
export type ExportProgress = { rows: number; total: number; next: Paging["next"] };

type Piece = { text: string; progress: ExportProgress };

/** The next piece of the file. The first, with no progress yet, has the header. */
export async function exportPage(
  file: AnyPagedFile,
  ask: Ask,
  sofar: ExportProgress | null,
): Promise<Piece> {
  const page = await ask(file.page(sofar?.next ?? undefined));
  const { rows, total, next } = page;
  const lines = file.lines(page);
  return {
    text: sofar ? toCsvLines(lines) : toCsv([file.header, ...lines]),
    progress: { rows: (sofar?.rows ?? 0) + rows.length, total: sofar?.total ?? total ?? 0, next },
  };
}

/** The rest of the file. A page is asked for only once the last has been taken. */
export async function* exportPages(
  file: AnyPagedFile,
  ask: Ask,
  from: ExportProgress | null = null,
): AsyncGenerator<Piece> {
  let sofar = from;
  while (!sofar || sofar.next) {
    const piece = await exportPage(file, ask, sofar);
    sofar = piece.progress;
    yield piece;
  }
}
