import { RefreshCw } from "lucide-react";
import { useState } from "react";
import { timeAgo } from "#domain/formats/dates.ts";
import { plural } from "#domain/formats/text.ts";
import { explainProblem, type SyncSummary } from "#domain/sync/status-words.ts";
import { Button } from "#ui/button.tsx";
import { Card } from "#ui/card.tsx";
import { Notice } from "#ui/notice.tsx";
import { useNow } from "#ui/use-now.ts";
import { useWorkspace } from "#workspace/workspace.ts";

function headline({ waiting, refused }: SyncSummary): string {
  const unsent = waiting + refused;
  return unsent === 0
    ? "Nothing is waiting to be sent"
    : `${plural(unsent, "change")} not yet sent`;
}

export function StatusCard({ summary }: { summary: SyncSummary }) {
  const { syncNow } = useWorkspace();
  const [isSyncing, setIsSyncing] = useState(false);
  const now = useNow();
  const { lastSyncedAt, problem } = summary;

  async function sync() {
    setIsSyncing(true);
    await syncNow();
    setIsSyncing(false);
  }

  return (
    <Card className="grid items-center gap-3 md:grid-cols-[1fr_auto]">
      <div>
        <h2 className="font-bold text-xl">{headline(summary)}</h2>
        <p className="text-muted">
          {lastSyncedAt === null
            ? "This phone has not reached the campaign yet."
            : `Last reached the campaign ${timeAgo(lastSyncedAt, now)}.`}
        </p>
      </div>
      <Button variant="primary" disabled={isSyncing} onClick={sync}>
        <RefreshCw className={`size-5 ${isSyncing ? "animate-spin" : ""}`} />
        {isSyncing ? "Connecting…" : "Send and receive"}
      </Button>
      {problem && problem !== "signed-out" && (
        <Notice tone="waiting" className="col-span-full">
          {explainProblem(problem)} Your work is safe here, and the app keeps trying.
        </Notice>
      )}
    </Card>
  );
}
