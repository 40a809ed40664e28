import type { UseQueryResult } from "@tanstack/react-query";
import type { Call, Client } from "#backend/calls.ts";
import { type ServerPage, useServerPage } from "#widgets/staff/use-server-page.ts";
import { useServerQuery } from "#workspace/use-server.ts";

/** The first part of the key of every query here. */
export const CAPTAINS = "captains";

const ACCOUNT = "user_id, first_name, last_name, email, email_verified";

type RowOf<Call extends (...given: never[]) => PromiseLike<{ data: unknown[] | null }>> =
  NonNullable<Awaited<ReturnType<Call>>["data"]>[number];

export type Appointment = RowOf<typeof captainsOf>;
export type Account = Appointment["profiles"];
export type WaitingApplication = RowOf<typeof waitingApplications>;

/** With every county's captains, who are few: a county's name could break a filter's syntax. */
function captainsOf(client: Client, precinctId: string) {
  return client
    .from("precinct_captains")
    .select(`id, precinct_id, county, profiles(${ACCOUNT})`)
    .or(`precinct_id.eq.${precinctId},precinct_id.is.null`)
    .order("appointed_at")
    .retry(false);
}

function waitingApplications(client: Client) {
  return client
    .from("precinct_captain_applications")
    .select(`*, profiles(${ACCOUNT}), precincts(name, county)`)
    .eq("status", "pending")
    .order("created_at")
    .retry(false);
}

export function useCaptains(precinctId: string): UseQueryResult<Appointment[]> {
  return useServerQuery([CAPTAINS, precinctId], (client) => captainsOf(client, precinctId));
}

export function useApplicationsIn(precinctId: string): UseQueryResult<WaitingApplication[]> {
  return useServerQuery([CAPTAINS, "applications", precinctId], (client) =>
    waitingApplications(client).eq("precinct_id", precinctId),
  );
}

export function useWaitingApplications(): ServerPage<WaitingApplication> {
  return useServerPage(
    [CAPTAINS, "applications"],
    ({ first, last }) =>
      (client) =>
        waitingApplications(client).range(first, last),
  );
}

export function approveApplication(applicationId: string): Call<unknown> {
  return (client) => client.rpc("approve_captain_application", { application_id: applicationId });
}

export function declineApplication(applicationId: string, note: string): Call<unknown> {
  return (client) =>
    client.rpc("decline_captain_application", { application_id: applicationId, note });
}

const FEWEST_LETTERS = 2;

export function useAccountSearch(words: string): UseQueryResult<Account[]> {
  return useServerQuery(
    ["profiles", words],
    (client) => client.rpc("search_profiles", { words: words.split(/\s+/) }),
    words.length >= FEWEST_LETTERS,
  );
}
