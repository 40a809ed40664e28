import type { Client } from "#backend/calls.ts";

/** The first part of the key of every query here. */
export const CAPTAINS = "captains";

const ACCOUNT = "user_id, first_name, last_name, email, email_verified";

type RowOf<Call extends (...given: never[]) => PromiseLike<{ data: unknown[] | null }>> =
  NonNullable<Awaited<ReturnType<Call>>["data"]>[number];

export type Appointment = RowOf<typeof captainsOf>;
export type Account = Appointment["profiles"];
export type WaitingApplication = RowOf<typeof waitingApplications>;

export function nameOf({ first_name, last_name, email }: Account): string {
  return `${first_name} ${last_name}`.trim() || (email ?? "Someone with no name");
}

/** With every county's captains, who are few: a county's name could break a filter's syntax. */
export function captainsOf(client: Client, precinctId: string) {
  return client
    .from("precinct_captains")
    .select(`id, precinct_id, county, profiles(${ACCOUNT})`)
    .or(`precinct_id.eq.${precinctId},precinct_id.is.null`)
    .order("appointed_at")
    .retry(false);
}

export function waitingApplications(client: Client) {
  return client
    .from("precinct_captain_applications")
    .select(`*, profiles(${ACCOUNT}), precincts(name, county)`)
    .eq("status", "pending")
    .order("created_at")
    .retry(false);
}
