import type { UseQueryResult } from "@tanstack/react-query";
import { type Call, parsed } from "#backend/calls.ts";
import { type NightlyWish, nightlyWishSchema } from "#domain/report/nightly-report.ts";
import { useServerQuery } from "#workspace/use-server.ts";

export const NIGHTLY = "nightly report";

export function useNightlyWish(): UseQueryResult<NightlyWish> {
  const call = parsed(nightlyWishSchema, (client) => client.rpc("get_nightly_report"));
  return useServerQuery([NIGHTLY], call);
}

export function askForNightlyReport(wanted: boolean): Call<unknown> {
  return (client) => client.rpc("set_nightly_report", { wanted });
}
