import { createReadStream } from "node:fs";
import { stat } from "node:fs/promises";
import { text } from "node:stream/consumers";
import type { Ask } from "#backend/calls.ts";
import { type AnyPagedFile, exportPages } from "#backend/export-pages.ts";
import { plural } from "#domain/formats/text.ts";
import { SetupError } from "#operations/setup-error.ts";
import { writeProblem } from "../file-problem.ts";
import { printProgress } from "../geo/progress.ts";
import { saveWhole } from "../save-whole.ts";

/** An earlier export of the kind may be replaced, and nothing else: it could be the state's own file. */
async function spareOtherFile(path: string, firstHeaders: string[]): Promise<void> {
  const found = await stat(path).catch(() => null);
  if (!found || (found.isFile() && found.size === 0)) return;
  if (!found.isFile()) throw new SetupError(`${path} is a folder or a pipe. Name a file.`);
  const start = await text(createReadStream(path, { end: 200 }));
  if (!start.startsWith(firstHeaders.join())) {
    throw new SetupError(`${path} exists and is no earlier export. Delete it, or name another.`);
  }
}

/** `begin` runs once the file is open, so that no export is made or logged that has nowhere to go. */
export async function saveExport(
  ask: Ask,
  path: string,
  firstHeaders: string[],
  begin: () => Promise<AnyPagedFile>,
): Promise<void> {
  let file: AnyPagedFile | undefined;
  let rows = 0;
  async function* pieces(): AsyncGenerator<string> {
    const showProgress = printProgress();
    showProgress("Exporting");
    file = await begin();
    for await (const { text, progress } of exportPages(file, ask)) {
      rows = progress.rows;
      showProgress("Exporting", rows / (progress.total || 1));
      yield text;
    }
  }

  try {
    await spareOtherFile(path, firstHeaders);
    await saveWhole(path, pieces(), async () => undefined);
  } catch (error) {
    const failure = error as NodeJS.ErrnoException;
    if (!failure.syscall) throw error;
    throw new SetupError(`Nothing was written to ${path}: ${writeProblem(failure)}`);
  }

  const { noun, nouns, remarks = [], whenSaved } = file as AnyPagedFile;
  console.log([`Saved ${plural(rows, noun, nouns)} to ${path}.`, ...remarks].join("\n"));
  if (whenSaved) await ask(whenSaved);
}
