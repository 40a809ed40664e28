import type { Call } from "#backend/calls.ts";
import { useAsk } from "#workspace/use-server.ts";
import { useWrite, type Write } from "#workspace/use-write.ts";
import { useWorkspace } from "#workspace/workspace.ts";

export const messageOf = (cause: unknown) => (cause as Error).message;

type FriendCall = Omit<Write, "run"> & { send(call: Call<unknown>): Promise<boolean> };

/** An answer comes back in the contact's row, so it is busy until a sync has had its turn. */
export function useFriendCall(): FriendCall {
  const { syncNow } = useWorkspace();
  const ask = useAsk();
  const { run, ...state } = useWrite(messageOf);
  return {
    ...state,
    send: (call) => run(() => ask(call).then(() => syncNow().catch(console.error))),
  };
}
