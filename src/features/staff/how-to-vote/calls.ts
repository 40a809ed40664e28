import type { UseQueryResult } from "@tanstack/react-query";
import { type Call, parsed } from "#backend/calls.ts";
import type { AuditorChange } from "#domain/voting/auditor-file.ts";
import type { Dates } from "#domain/voting/calendar.ts";
import { type Guide, guideSchema, type Texts } from "#domain/voting/guide.ts";
import {
  type PollingPlace,
  type PollingSetup,
  pollingSetupSchema,
} from "#domain/voting/polling-file.ts";
import { useServerQuery } from "#workspace/use-server.ts";

export const VOTING = "voting";

export function useGuide(): UseQueryResult<Guide> {
  const call = parsed(guideSchema, (client) => client.rpc("get_voting_guide"));
  return useServerQuery([VOTING, "guide"], call);
}

export function usePollingSetup(): UseQueryResult<PollingSetup> {
  const call = parsed(pollingSetupSchema, (client) => client.rpc("get_polling_setup"));
  return useServerQuery([VOTING, "polling"], call);
}

/** One with an empty day is removed. */
export function saveDates(election_day: string, changed: Dates): Call<unknown> {
  const dates = Object.fromEntries(
    Object.entries(changed).map(([name, { day, time }]) => [
      name,
      { day: day || undefined, time: time ?? undefined },
    ]),
  );
  return (client) => client.rpc("save_voting_dates", { election_day, dates });
}

export function saveTexts(texts: Partial<Texts>): Call<unknown> {
  return (client) => client.rpc("save_voting_texts", { texts });
}

export function saveAuditors(auditors: AuditorChange[]): Call<unknown> {
  return (client) => client.rpc("save_county_auditors", { auditors });
}

export function loadPlaces(
  about: Record<"file_name" | "election_day" | "boundaries", string>,
  read: PollingPlace[],
): Call<unknown> {
  const places = read.map(({ precinct, ...place }) => ({ precinct_id: precinct.id, ...place }));
  return (client) => client.rpc("load_polling_places", { ...about, places });
}

export const removePlaces: Call<unknown> = (client) => client.rpc("remove_polling_places");
