import { keepPreviousData, type UseQueryResult, useQuery } from "@tanstack/react-query";
import { type Call, parsed } from "#backend/calls.ts";
import {
  type Cut,
  type Report,
  type ReportCut,
  reportCutSchema,
  reportSchema,
  type Scope,
} from "#domain/report/report.ts";
import { FIGURES } from "#widgets/figures/calls.ts";
import { useAsk } from "#workspace/use-server.ts";

const LOOK_EVERY_MS = 60_000;

// An answer carries its question, so that one which stands in for the next keeps its own labels and links.
export type ScopedReport = Report & { scope: Scope };
export type ScopedCut = ReportCut & { scope: Scope; by: Cut };

function useCounted<Data>(key: unknown[], call: Call<Data>, enabled = true): UseQueryResult<Data> {
  const ask = useAsk();
  return useQuery({
    queryKey: [FIGURES, ...key],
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

export function useReport(scope: Scope): UseQueryResult<ScopedReport> {
  const schema = reportSchema.transform((report) => ({ ...report, scope }));
  const call = parsed(schema, (client) => client.rpc("get_report", { scope }));
  return useCounted(["report", scope], call);
}

export function useCut(scope: Scope, by: Cut, enabled = true): UseQueryResult<ScopedCut> {
  const schema = reportCutSchema.transform((cut) => ({ ...cut, scope, by }));
  const call = parsed(schema, (client) => client.rpc("get_report_cut", { scope, by }));
  return useCounted(["report cut", scope, by], call, enabled);
}
