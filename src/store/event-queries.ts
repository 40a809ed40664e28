import type { CampaignEvent } from "#domain/events/event.ts";
import type { Precinct } from "#domain/precincts/precinct.ts";
import type { PhoneDatabase } from "./database.ts";

export type PlacedEvent = { event: CampaignEvent; precinct: Precinct | null };

const CHOSEN_EVENT = "chosen-event";

export async function chosenEvent(db: PhoneDatabase): Promise<PlacedEvent | null> {
  const id = await db.settings.get(CHOSEN_EVENT);
  const event = id ? await db.events.get(id) : undefined;
  if (!event) return null;
  const precinct = event.precinct_id ? await db.precincts.get(event.precinct_id) : undefined;
  return { event, precinct: precinct ?? null };
}

export async function chooseEvent(db: PhoneDatabase, id: string | null): Promise<void> {
  await (id ? db.settings.put(id, CHOSEN_EVENT) : db.settings.delete(CHOSEN_EVENT));
}
