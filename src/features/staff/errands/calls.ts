import type { UseQueryResult } from "@tanstack/react-query";
import { z } from "zod";
import { lookUpAddress } from "#backend/address-lookup.ts";
import { type Ask, type Call, parsed } from "#backend/calls.ts";
import { siteServer } from "#backend/site-server.ts";
import { spotOf } from "#domain/doors/door.ts";
import type { TurfRoute } from "#domain/doors/turf.ts";
import type { Task } from "#domain/errands/errand.ts";
import type { ErrandChanges } from "#domain/errands/errand-form.ts";
import {
  ERRANDS_IN_A_PAGE,
  type ListedErrand,
  listedErrandSchema,
  soonestFirst,
} from "#domain/errands/listed-errand.ts";
import { type ErrandRoute, errandRouteSchema } from "#domain/errands/route.ts";
import type { LonLat } from "#domain/geo/geometry.ts";
import { useServerQuery, useServerRead } from "#workspace/use-server.ts";

/** The first part of the key of every query here. */
export const ERRANDS = "errands";

/** Every page, since the map and the counts by county need them all. */
export async function readErrands(ask: Ask, of_task: Task | "none"): Promise<ListedErrand[]> {
  const errands: ListedErrand[] = [];
  let page: ListedErrand[];
  do {
    const asked = { of_task, after_id: errands.at(-1)?.id };
    page = await ask(
      parsed(z.array(listedErrandSchema), (client) => client.rpc("list_errands", asked)),
    );
    errands.push(...page);
  } while (page.length === ERRANDS_IN_A_PAGE);
  return errands.sort(soonestFirst);
}

export function useErrands(of_task: Task | "none"): UseQueryResult<ListedErrand[]> {
  return useServerRead([ERRANDS, of_task], (ask) => readErrands(ask, of_task));
}

export function useErrandRoutes(): UseQueryResult<ErrandRoute[]> {
  return useServerQuery(
    [ERRANDS, "routes"],
    parsed(z.array(errandRouteSchema), (client) => client.rpc("list_errand_routes")),
  );
}

export function correctErrand(errand_id: string, changes: ErrandChanges): Call<unknown> {
  return (client) => client.rpc("correct_errand", { errand_id, changes });
}

export function recordResult(errand_id: string, result_id: string, result: string): Call<unknown> {
  return (client) => client.rpc("record_errand_result", { errand_id, result_id, result });
}

export function undoResult(result_id: string): Call<unknown> {
  return (client) => client.rpc("undo_errand_result", { result_id });
}

type NewRoute = TurfRoute & {
  id: string;
  name: string;
  user_id: string;
  task: Task;
  errand_ids: string[];
};

export function giveRoute(route: NewRoute, replaces: string | undefined): Call<unknown> {
  return (client) => client.rpc("give_errand_route", { route, ...(replaces && { replaces }) });
}

export function endRoute(route_id: string): Call<unknown> {
  return (client) => client.rpc("end_errand_route", { route_id });
}

const NO_SUCH_PLACE: unknown[] = ["invalid", "po_box", "rural_route", "not_found"];

/** The lookup's own words are for a visitor who wants their precinct. */
const LOOKUP_TROUBLES: Record<string, string> = {
  needs_zip_code: "The geocoder is off on this site, so pins are set by hand.",
  unavailable: "The geocoder is not answering. Try again later.",
};

/** Null if it was not found: a guess from the ZIP code is no place to drive to. Throws an error in words fit to show. */
export async function findSpot(address: string): Promise<LonLat | null> {
  try {
    return spotOf((await lookUpAddress(siteServer, { street: address })).geocoded_data);
  } catch (error) {
    const { cause, message } = error as Error;
    if (NO_SUCH_PLACE.includes(cause)) return null;
    throw new Error(LOOKUP_TROUBLES[String(cause)] ?? message);
  }
}
