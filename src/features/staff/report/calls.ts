import { keepPreviousData, type UseQueryResult, useQuery } from "@tanstack/react-query";
import { type Call, parsed, type RowFrom } from "#backend/calls.ts";
import type { Goals } from "#domain/report/goals.ts";
import {
  type Cut,
  type Report,
  type ReportCut,
  reportCutSchema,
  reportSchema,
  type Scope,
} from "#domain/report/report.ts";
import { FIGURES } from "#widgets/figures/calls.ts";
import { GOALS, getGoals } from "#widgets/report/calls.ts";
import { rowsIn, type ServerPage, useServerPage } from "#widgets/staff/use-server-page.ts";
import { useAsk } from "#workspace/use-server.ts";

const LOOK_EVERY_MS = 60_000;

// An answer carries its question, so that one which stands in for the next keeps its own labels and links.
export type ScopedReport = Report & { scope: Scope };
export type ScopedCut = ReportCut & { scope: Scope; by: Cut };

function useCounted<Data>(
  queryKey: unknown[],
  call: Call<Data>,
  enabled = true,
): UseQueryResult<Data> {
  const ask = useAsk();
  return useQuery({
    queryKey,
    queryFn: () => ask(call),
    enabled,
    placeholderData: keepPreviousData,
    staleTime: 0,
    refetchInterval: LOOK_EVERY_MS,
    refetchOnWindowFocus: true,
    networkMode: "always",
    refetchOnReconnect: true,
  });
}

/** Read as often as the figures, since a report is left open past midnight and while colleagues change them. */
export function useLatestGoals(): UseQueryResult<Goals> {
  return useCounted([GOALS], getGoals);
}

export function useReport(scope: Scope): UseQueryResult<ScopedReport> {
  const schema = reportSchema.transform((report) => ({ ...report, scope }));
  const call = parsed(schema, (client) => client.rpc("get_report", { scope }));
  return useCounted([FIGURES, "report", scope], call);
}

export function useCut(scope: Scope, by: Cut, enabled = true): UseQueryResult<ScopedCut> {
  const schema = reportCutSchema.transform((cut) => ({ ...cut, scope, by }));
  const call = parsed(schema, (client) => client.rpc("get_report_cut", { scope, by }));
  return useCounted([FIGURES, "report cut", scope, by], call, enabled);
}

export function useReportPhones(scope: Scope): ServerPage<RowFrom<"get_report_phones">> {
  return useServerPage(
    [FIGURES, "report phones", scope],
    (span) => (client) => client.rpc("get_report_phones", { scope, ...rowsIn(span) }),
  );
}
