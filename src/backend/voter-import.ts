import { z } from "zod";
import { toCsv, toCsvLines } from "#domain/formats/csv.ts";
import type { Row } from "#domain/import/table.ts";
import { ChangeTally, comparedSchema, type ListChanges } from "#domain/voters/list-changes.ts";
import { type ListFile, readFirstRows } from "#domain/voters/list-file.ts";
import { findLayout, type Layout } from "#domain/voters/list-layout.ts";
import { type Batch, readBatches } from "#domain/voters/list-reader.ts";
import { importSchema, type VoterImport } from "#domain/voters/list-summary.ts";
import { choicesOf, earlierLayoutSchema } from "#domain/voters/remembered-columns.ts";
import { type Ask, type Call, parsed } from "./calls.ts";

// The staff page and the command both import through these.

export type OpenedList = { file: ListFile; firstRows: Row[]; layout: Layout };

export type ImportWatcher = {
  /** With `last_line` above 0, an interrupted import is being resumed. */
  onStart?(started: VoterImport): void;
  onProgress?(soFar: VoterImport, part: number): void;
  /** Stops it after the batches that are under way. */
  signal?: AbortSignal;
};

export async function openList(ask: Ask, file: ListFile): Promise<OpenedList> {
  const firstRows = await readFirstRows(file);
  const earlier = await ask((client) => client.rpc("get_voter_list_layouts"));
  const layout = findLayout(firstRows, z.array(earlierLayoutSchema).parse(earlier));
  return { file, firstRows, layout };
}

/** Goes on from where an import of the same file, with the same columns, was interrupted. */
export async function importList(
  ask: Ask,
  { file, layout }: OpenedList,
  { onStart, onProgress, signal }: ImportWatcher = {},
): Promise<VoterImport> {
  const call = (request: Call<unknown>) => ask(parsed(importSchema, request));
  const started = await call((client) =>
    client.rpc("start_voter_import", {
      file_name: file.name,
      fingerprint: [file.size, file.lastModified, layout.town].join(" "),
      headers: layout.headers,
      mapping: choicesOf(layout),
    }),
  );
  onStart?.(started);

  const import_id = started.id;

  async function store(batch: Omit<Batch, "voters">, after_line: number, before: Promise<unknown>) {
    // As one text, the voters are not parsed and written out again on their way to the database.
    const { votersJson: voters, problems, elections, lastLine: through_line } = batch;
    const given = { import_id, after_line, through_line, voters, problems, elections };
    const send = () => call((client) => client.rpc("import_voters", given));
    const reply = await send();
    await before;
    // If it overtook the batch before it, it was not stored.
    return reply.last_line < through_line ? send() : reply;
  }

  // While one batch is stored, the next is on its way and a third is being read.
  let [storing, sending] = [Promise.resolve(started), Promise.resolve(started)];
  let sentThrough = started.last_line;
  try {
    for await (const { part, voters: _, ...batch } of readBatches(file, layout)) {
      const soFar = await storing;
      if (signal?.aborted) return await sending;
      if (batch.lastLine <= sentThrough) {
        if (sentThrough === started.last_line) onProgress?.(soFar, part);
        continue;
      }
      [storing, sending] = [sending, store(batch, sentThrough, sending)];
      sentThrough = batch.lastLine;
      // A failure is thrown where it is next awaited.
      sending.then(
        (stored) => onProgress?.(stored, part),
        () => undefined,
      );
    }
    await sending;
  } finally {
    await Promise.allSettled([storing, sending]);
  }
  return call((client) => client.rpc("finish_voter_import", { import_id }));
}

export type PreviewWatcher = {
  onProgress?(soFar: ListChanges, part: number): void;
  /** Makes it throw after the batch that is under way. */
  signal?: AbortSignal;
};

/** What importing the whole file would change. It stores nothing. */
export async function previewList(
  ask: Ask,
  { file, layout }: OpenedList,
  { onProgress, signal }: PreviewWatcher = {},
): Promise<ListChanges> {
  const tally = new ChangeTally();
  let comparing = Promise.resolve();
  for await (const { voters, problems, part } of readBatches(file, layout)) {
    await comparing;
    signal?.throwIfAborted();
    const skipped = problems.filter(({ is_skipped }) => is_skipped).length;
    const call = parsed(comparedSchema, (client) => client.rpc("preview_voters", { voters }));
    comparing = ask(call).then((compared) => {
      tally.add(compared, skipped);
      onProgress?.(tally.changes, part);
    });
    comparing.catch(() => undefined);
  }
  await comparing;
  return tally.changes;
}

/** A CSV of the rows that were skipped or not taken whole, a page at a time. */
export async function* importReport(ask: Ask, import_id: string): AsyncGenerator<string> {
  yield toCsv([["Line", "Outcome", "Cause"]]);
  let after_line: number | undefined = 0;
  while (after_line !== undefined) {
    const given = { import_id, after_line };
    const page: Array<{ line: number; is_skipped: boolean; cause: string }> = await ask((client) =>
      client.rpc("get_import_problems", given),
    );
    yield toCsvLines(
      page.map(({ line, is_skipped, cause }) => [
        String(line),
        is_skipped ? "Skipped" : "Imported",
        cause,
      ]),
    );
    after_line = page.at(-1)?.line;
  }
}
