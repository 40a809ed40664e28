import { z } from "zod";
import { type Leaving, leavingSchema, type Removal } from "#domain/voters/leaving.ts";
import { type Ask, type Call, parsed } from "./calls.ts";

// The staff page and the command both take voters off the list through these.

const stepSchema = z.object({ voters: z.number(), is_finished: z.boolean() });

export function countLeaving(file_count?: number): Call<Leaving> {
  return parsed(leavingSchema, (client) => client.rpc("get_leaving_voters", { file_count }));
}

/** Gives the departure's number, and how many left. */
export async function removeVoters(
  ask: Ask,
  { cancelled, counties, fileCount }: Removal,
  onProgress?: (voters: number) => void,
): Promise<{ id: number; voters: number }> {
  const missing = Object.fromEntries(counties.map(({ county, missing }) => [county, missing]));
  const id = await ask((client) =>
    client.rpc("start_voter_departure", { cancelled, missing, file_count: fileCount }),
  );
  return finishRemoval(ask, id, onProgress);
}

/** The server keeps its place, so this also goes on with one that was interrupted. */
export async function finishRemoval(
  ask: Ask,
  id: number,
  onProgress?: (voters: number) => void,
): Promise<{ id: number; voters: number }> {
  const step = parsed(stepSchema, (client) =>
    client.rpc("continue_voter_departure", { departure_id: id }),
  );
  for (;;) {
    const { voters, is_finished } = await ask(step);
    onProgress?.(voters);
    if (is_finished) return { id, voters };
  }
}

/** Gives how many came back. */
export async function bringBack(ask: Ask, departure_id: number): Promise<number> {
  for (let total = 0; ; ) {
    const voters = await ask((client) => client.rpc("take_back_voter_departure", { departure_id }));
    if (voters === 0) return total;
    total += voters;
  }
}
