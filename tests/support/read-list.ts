import { readFirstRows } from "#domain/voters/list-file.ts";
import { findLayout } from "#domain/voters/list-layout.ts";
import { readBatches } from "#domain/voters/list-reader.ts";
import { listFile } from "./voter-lists.ts";

/** All that an import would send of a file, with `changes` to its layout. */
export async function readList(file: File, changes = {}, earlier = []) {
  const layout = { ...findLayout(await readFirstRows(file), earlier), ...changes };
  const batches = [];
  for await (const batch of readBatches(file, layout)) batches.push(batch);
  return {
    layout,
    voters: batches.flatMap(({ voters }) => voters),
    problems: batches.flatMap(({ problems }) => problems),
    elections: batches.flatMap(({ elections }) => elections),
  };
}

export const readLines = (...lines: string[]) => readList(listFile(lines));
