import type { Config } from "#backend/server.ts";
import { pack } from "#domain/sync/packing.ts";
import type { Contestant } from "./contestant.ts";
import { type PeerRow, peerRow } from "./peer-rows.ts";

// One bare request: the rows are in memory, packed as ours are, and the phone stores nothing.

let headers: Record<string, string>;
let rows: PeerRow[] = [];

export const open: Contestant["open"] = async ({ token }) => {
  const { supabaseKey }: Config = await (await fetch("/config.json")).json();
  headers = {
    apikey: supabaseKey,
    authorization: `Bearer ${token}`,
    "content-type": "application/json",
  };
};

export const capture: Contestant["capture"] = async (people) => {
  rows = people.map(peerRow);
};

export const sync: Contestant["sync"] = async () => {
  const began = performance.now();
  const { items, shapes } = pack(rows);
  const body = JSON.stringify({ added: items, shapes });
  const response = await fetch("/rest/v1/rpc/floor_push", { method: "POST", headers, body });
  if (!response.ok) throw new Error(await response.text());
  const elapsed = performance.now() - began;
  return { sentMs: elapsed, wholeMs: elapsed };
};
