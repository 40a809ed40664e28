import type { Placing } from "#domain/doors/placing.ts";
import { askCensusAbout } from "./census-batch.ts";
import type { Dependencies } from "./dependencies.ts";

type Claim = { batch_size: number; door_ids?: string[]; asker?: string };

/** Claims a batch of doors, asks the Census about them and stores what it says. */
export async function placeBatch(dependencies: Dependencies, claim: Claim): Promise<Placing> {
  const { database, settings } = dependencies;
  if (!settings.geocoder) return { is_geocoder_on: false, asked: 0, answered: 0 };

  const { data: doors } = await database.rpc("claim_doors_to_place", claim).throwOnError();
  // A door that gets no answer is asked about again when its claim lapses.
  const answers =
    doors.length > 0 ? await askCensusAbout(dependencies, settings.geocoder, doors) : [];
  if (answers.length > 0) await database.rpc("record_door_positions", { answers }).throwOnError();
  return { is_geocoder_on: true, asked: doors.length, answered: answers.length };
}
