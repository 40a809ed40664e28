import { CloudDownload, FileUp, Users } from "lucide-react";
import { Link } from "react-router-dom";
import { Button } from "#ui/button.tsx";
import { EmptyState } from "#ui/empty-state.tsx";
import { Loading } from "#ui/loading.tsx";
import { useSyncSummary, useWorkspace } from "#workspace/workspace.ts";

export function NoContactsYet() {
  const { syncNow } = useWorkspace();
  const summary = useSyncSummary();
  if (!summary || (summary.lastSyncedAt === null && !summary.problem)) return <Loading />;
  if (summary.problem === "signed-out") {
    return (
      <EmptyState icon={CloudDownload} title="Sign in to see your contacts">
        They are safe with the campaign. You can add new people meanwhile.
      </EmptyState>
    );
  }
  if (summary.lastSyncedAt === null) {
    return (
      <EmptyState
        icon={CloudDownload}
        title="Error fetching contacts"
        action={<Button onClick={syncNow}>Try again</Button>}
      >
        They come with this phone's first sync, which has not got through yet. You can add new
        people meanwhile.
      </EmptyState>
    );
  }

  const action = (
    <Button asChild>
      <Link to="/dashboard/import">
        <FileUp className="size-5" />
        Import your address book
      </Link>
    </Button>
  );
  return (
    <EmptyState icon={Users} title="No contacts found." action={action}>
      Everyone you add or sign up appears here, with or without signal.
    </EmptyState>
  );
}
