import {
  type UseMutationResult,
  type UseQueryResult,
  useMutation,
  useQuery,
  useQueryClient,
} from "@tanstack/react-query";
import { useEffect } from "react";
import { type Ask, type Call, NotAllowedError } from "#backend/calls.ts";
import { asMember } from "#backend/member.ts";
import { useWorkspace } from "./workspace.ts";

// For what staff do, which is online. An error's message is fit to show.

/** For work that takes many calls. A refusal starts a sync, which tells the screen what has changed. */
export function useAsk(): Ask {
  const { session, syncNow } = useWorkspace();
  const { ask } = asMember(session.userId);
  return (call) =>
    ask(call).catch((error) => {
      if (error instanceof NotAllowedError) void syncNow();
      throw error;
    });
}

export function useServerQuery<Data>(
  queryKey: unknown[],
  call: Call<Data>,
  enabled = true,
): UseQueryResult<Data> {
  return useServerRead(queryKey, (ask) => ask(call), enabled);
}

/** The same for a read that takes several calls. */
export function useServerRead<Data>(
  queryKey: unknown[],
  read: (ask: Ask) => Promise<Data>,
  enabled = true,
): UseQueryResult<Data> {
  const ask = useAsk();
  return useQuery({
    queryKey,
    queryFn: () => read(ask),
    enabled,
    // Tried even when the browser thinks that it is offline, so that the person is told.
    networkMode: "always",
    refetchOnMount: "always",
    refetchOnReconnect: ({ state }) => state.status === "error" && "always",
  });
}

const LOOK_AGAIN_MS = 3000;

/** Follows work that the server does by itself. When it ends, the queries under `changes` are read again. */
export function useServerWork<Data>(
  changes: string,
  call: Call<Data>,
  isUnderWay: (data: Data) => boolean,
): UseQueryResult<Data> {
  const ask = useAsk();
  const queryClient = useQueryClient();
  const query = useQuery({
    queryKey: [changes, "server work"],
    queryFn: () => ask(call),
    networkMode: "always",
    refetchOnMount: "always",
    refetchInterval: ({ state: { data } }) =>
      data !== undefined && isUnderWay(data) && LOOK_AGAIN_MS,
  });
  const isBusy = query.data !== undefined && isUnderWay(query.data);
  useEffect(() => {
    if (!isBusy) return;
    return () => void queryClient.invalidateQueries({ queryKey: [changes] });
  }, [isBusy, changes, queryClient]);
  return query;
}

/** It is done once the queries under `changes` have been read again. */
export function useServerAction(changes: string): UseMutationResult<unknown, Error, Call<unknown>> {
  const { syncNow } = useWorkspace();
  const ask = useAsk();
  const queryClient = useQueryClient();
  return useMutation({
    mutationFn: (call) => ask(call),
    onSuccess() {
      void syncNow();
      return queryClient.invalidateQueries({ queryKey: [changes] });
    },
    // A refusal usually means that someone else got there first.
    onError: () => void queryClient.invalidateQueries({ queryKey: [changes] }),
  });
}
