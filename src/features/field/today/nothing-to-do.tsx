import { CloudDownload, Sun } from "lucide-react";
import { Link } from "react-router-dom";
import { Button } from "#ui/button.tsx";
import { Card } from "#ui/card.tsx";
import { EmptyState } from "#ui/empty-state.tsx";
import { useSyncSummary } from "#workspace/workspace.ts";

export function NothingToDo() {
  const summary = useSyncSummary();
  if (!summary) return null;
  const action = (
    <Button asChild variant="primary">
      <Link to="/capture">Sign someone up</Link>
    </Button>
  );

  return (
    <Card className="py-0!">
      {summary.lastSyncedAt === null ? (
        <EmptyState
          icon={CloudDownload}
          title="Your turf and shifts are not here yet"
          action={action}
        >
          {summary.problem
            ? "They come once this phone reaches the campaign."
            : "They are on their way."}{" "}
          You can sign people up meanwhile.
        </EmptyState>
      ) : (
        <EmptyState icon={Sun} title="You are all caught up" action={action}>
          No doors, shifts or follow-ups are waiting for you. Who do you know who would help?
        </EmptyState>
      )}
    </Card>
  );
}
