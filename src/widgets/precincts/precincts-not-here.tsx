import { CloudDownload } from "lucide-react";
import { explainProblem } from "#domain/sync/status-words.ts";
import { Button } from "#ui/button.tsx";
import { EmptyState } from "#ui/empty-state.tsx";
import { Loading } from "#ui/loading.tsx";
import { useToast } from "#ui/toast.tsx";
import { useSyncSummary, useWorkspace } from "#workspace/workspace.ts";

/** Stands in for a screen that needs the precincts, until the first sync has brought them. */
export function PrecinctsNotHere() {
  const { syncNow } = useWorkspace();
  const problem = useSyncSummary()?.problem;
  const toast = useToast();
  if (!problem) return <Loading />;

  async function retry() {
    const description = "Failed to load precinct information";
    if (await syncNow()) toast({ tone: "alert", title: "Error", description });
  }

  return (
    <EmptyState
      icon={CloudDownload}
      heading="h1"
      title="Failed to load precinct details. Please try again."
      action={<Button onClick={retry}>Try again</Button>}
    >
      {explainProblem(problem)} After one sync, the precincts work with no signal.
    </EmptyState>
  );
}
