import { importList, openList } from "#backend/voter-import.ts";
import { readFileTable } from "#domain/import/read-table.ts";
import { readFileRows } from "#domain/people/matching/file-rows.ts";
import { inProcessClient } from "../../cli/in-process-client.ts";
import { matchRows } from "../../cli/people-match.ts";
import type { Campaign } from "./campaign.ts";
import { askThrough } from "./list-keeper.ts";

/** Runs `match-people` until nothing waits. */
export async function matchWaiting({ backend }: Campaign) {
  for (let more = true; more; ) {
    const { data, error } = await inProcessClient(backend).functions.invoke("match-people");
    if (error) throw error;
    more = data.more;
  }
}

export async function importVoters({ backend }: Campaign, file: File) {
  const ask = askThrough(inProcessClient(backend));
  return importList(ask, await openList(ask, file), {});
}

/** What `porchlight people match` prints for a file. */
export function matchFile({ backend }: Campaign, content: string | Uint8Array) {
  const { table } = readFileTable(Buffer.from(content));
  return matchRows(inProcessClient(backend), readFileRows(table));
}
