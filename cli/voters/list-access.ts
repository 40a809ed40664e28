import { open, writeFile } from "node:fs/promises";
import { basename, resolve } from "node:path";
import { type Ask, type Call, UNFINISHED } from "#backend/calls.ts";
import { Unreadable } from "#domain/import/table.ts";
import type { ListFile } from "#domain/voters/list-file.ts";
import { SetupError } from "#operations/setup-error.ts";
import { fileProblem } from "../file-problem.ts";
import type { Settings } from "../settings.ts";
import { withCampaign } from "../with-campaign.ts";

/** Works on the campaign's list, whether or not its server is running. */
export function withList<Result>(
  settings: Settings,
  work: (ask: Ask) => Promise<Result>,
): Promise<Result> {
  return withCampaign(settings, (client) =>
    work(async function ask<Data>(call: Call<Data>): Promise<Data> {
      const { data, error } = await call(client);
      if (!error) return data as Data;
      if (error.code === UNFINISHED) return ask(call);
      const isRefusal = error.code?.startsWith("PT");
      throw new SetupError(
        isRefusal ? error.message : `It stopped: ${error.message}\nRun it again to go on.`,
      );
    }),
  );
}

/** A file on disk, read in pieces as a browser reads one. */
export async function withListFile<Result>(
  path: string,
  work: (file: ListFile) => Promise<Result>,
): Promise<Result> {
  const unreadable = (cause: string) => new SetupError(`Cannot read ${path}: ${cause}`);
  const handle = await open(path).catch((error) => {
    throw unreadable(fileProblem(error));
  });
  async function read(start: number, end: number): Promise<ArrayBuffer> {
    const { buffer, bytesRead } = await handle.read(new Uint8Array(end - start), {
      position: start,
    });
    return buffer.buffer.slice(0, bytesRead);
  }
  try {
    const stats = await handle.stat();
    if (!stats.isFile()) throw unreadable("This is a folder or a pipe, not a file.");
    return await work({
      name: basename(path),
      size: stats.size,
      lastModified: Math.floor(stats.mtimeMs),
      slice: (start, end) => ({ arrayBuffer: () => read(start, end) }),
    });
  } catch (error) {
    throw error instanceof Unreadable ? unreadable(error.message) : error;
  } finally {
    await handle.close();
  }
}

export function checkReportPath(report: string | undefined, path: string): void {
  if (report && resolve(report) === resolve(path)) {
    throw new SetupError("--report names the file that is being read. Give it another name.");
  }
}

export async function writeReport(
  path: string,
  csv: string | AsyncIterable<string>,
): Promise<void> {
  await writeFile(path, csv).catch((error) => {
    throw new SetupError(`The work is done, but ${path} could not be written: ${error.message}`);
  });
  console.log(`The report is in ${path}.`);
}
