import { type UseMutationResult, useMutation, useQueryClient } from "@tanstack/react-query";
import type { Ask } from "#backend/calls.ts";
import { useAsk } from "#workspace/use-server.ts";
import { VOTER_LIST } from "./calls.ts";

/** Work of many calls. The page is read again however it ends, since part of it may be done. */
export function useListWork<Given, Result>(
  work: (ask: Ask, given: Given) => Promise<Result>,
): UseMutationResult<Result, Error, Given> {
  const ask = useAsk();
  const queryClient = useQueryClient();
  return useMutation({
    mutationFn: (given) => work(ask, given),
    networkMode: "always",
    onSettled: () => void queryClient.invalidateQueries({ queryKey: [VOTER_LIST] }),
  });
}
