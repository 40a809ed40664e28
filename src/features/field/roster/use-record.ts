import type { Intent } from "#domain/sync/records.ts";
import { explainStorageError } from "#store/storage-health.ts";
import { useToast } from "#ui/toast.tsx";
import { useWorkspace } from "#workspace/workspace.ts";

/** A failure is a toast, since the row that was tapped may be far down a long list. No tap waits for another. */
export function useRecord(): (intents: Intent[]) => void {
  const { outbox } = useWorkspace();
  const toast = useToast();
  return (intents) =>
    void outbox
      .record(intents)
      .catch((cause) =>
        toast({ tone: "alert", title: "Not saved", description: explainStorageError(cause) }),
      );
}
