import { soonestFirst } from "#domain/errands/listed-errand.ts";
import type { Campaign } from "./campaign.ts";
import { apiClient, type Supporter } from "./people.ts";
import { rpc } from "./staff-calls.ts";

/** A visitor's request for a sign, or with other `fields` for a ride. Gives its id. */
export async function askOnTheWeb(campaign: Campaign, fields: object = {}) {
  const id = crypto.randomUUID();
  const request = { id, interest: "yard-sign", first_name: "Wanda", last_name: "Webb" };
  await (await apiClient(campaign))
    .from("volunteer_requests")
    .insert({ ...request, email: `${id}@example.com`, address: "5 Fir Ln, Ames", ...fields })
    .throwOnError();
  return id;
}

/** The first page, in the order in which staff see it. */
export const errandsTo = async (staff: Supporter, of_task = "deliver") =>
  (await rpc(staff, "list_errands", { of_task })).sort(soonestFirst);

/** Of every errand of that task that is on no route, unless `errand_ids` says which. Gives its id. */
export async function giveRoute(
  staff: Supporter,
  driver: { id: string },
  { task = "deliver", errand_ids = undefined as string[] | undefined, replaces = undefined } = {},
) {
  const id = crypto.randomUUID();
  errand_ids ??= (await errandsTo(staff, task)).flatMap((each) => (each.route_id ? [] : each.id));
  const route = { id, name: "Saturday", user_id: driver.id, task, errand_ids };
  await rpc(staff, "give_errand_route", { route, replaces });
  return id;
}
