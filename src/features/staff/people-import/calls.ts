import { type UseMutationResult, useMutation, useQueryClient } from "@tanstack/react-query";
import type { Ask } from "#backend/calls.ts";
import { getPeopleImports } from "#backend/people-import.ts";
import type { PeopleImport } from "#domain/people/import/outcome.ts";
import { useRefresh } from "#widgets/staff/use-refresh.ts";
import { rowsIn, type ServerPage, useServerPage } from "#widgets/staff/use-server-page.ts";
import { useAsk } from "#workspace/use-server.ts";

// Importing and taking back are in #backend, because the command line does them too.

const IMPORTS = "people-imports";

/** It follows the matcher for as long as any row waits for it. */
export function usePeopleImports(): ServerPage<PeopleImport> {
  const page = useServerPage([IMPORTS], (span) => getPeopleImports(rowsIn(span)));
  useRefresh(
    page.query,
    page.rows.some(({ people }) => people.to_match > 0),
  );
  return page;
}

/** Work of many calls. The past imports are read again however it ends, since part of it may be done. */
export function useImportWork<Given, Result>(
  work: (ask: Ask, given: Given) => Promise<Result>,
): UseMutationResult<Result, Error, Given> {
  const ask = useAsk();
  const queryClient = useQueryClient();
  const refresh = () => void queryClient.invalidateQueries({ queryKey: [IMPORTS] });
  return useMutation({
    networkMode: "always",
    mutationFn: (given) => work(ask, given).finally(refresh),
  });
}
