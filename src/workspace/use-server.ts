import {
  type UseMutationResult,
  type UseQueryResult,
  useMutation,
  useQuery,
  useQueryClient,
} from "@tanstack/react-query";
import { type Ask, askAs, type Call } from "#backend/calls.ts";
import { device } from "#backend/device.ts";
import { useWorkspace } from "./workspace.ts";

// For what staff do, which is online. An error's message is fit to show.

/** For work that takes many calls. */
export function useAsk(): Ask {
  const { userId } = useWorkspace().session;
  return (call) => askAs({ ...device, userId }, call);
}

export function useServerQuery<Data>(
  queryKey: unknown[],
  call: Call<Data>,
  enabled = true,
): UseQueryResult<Data> {
  const { userId } = useWorkspace().session;
  const queryFn = () => askAs({ ...device, userId }, call);
  return useQuery({
    queryKey,
    queryFn,
    enabled,
    // Tried even when the browser thinks that it is offline, so that the person is told.
    networkMode: "always",
    refetchOnMount: "always",
    refetchOnReconnect: ({ state }) => state.status === "error" && "always",
  });
}

/** It is done once the queries under `changes` have been read again. */
export function useServerAction(changes: string): UseMutationResult<unknown, Error, Call<unknown>> {
  const { session, syncNow } = useWorkspace();
  const queryClient = useQueryClient();
  return useMutation({
    mutationFn: (call) => askAs({ ...device, userId: session.userId }, call),
    onSuccess() {
      void syncNow();
      return queryClient.invalidateQueries({ queryKey: [changes] });
    },
    // A refusal usually means that someone else got there first.
    onError: () => void queryClient.invalidateQueries({ queryKey: [changes] }),
  });
}
