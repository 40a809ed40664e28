import { ClipboardCheck } from "lucide-react";
import { useEffect, useState } from "react";
import { Button } from "#ui/button.tsx";
import { EmptyState } from "#ui/empty-state.tsx";
import { Loading } from "#ui/loading.tsx";
import { Notice } from "#ui/notice.tsx";
import { useCan } from "#workspace/use-can.ts";
import { useServerAction } from "#workspace/use-server.ts";
import { usePhoneQuery, useWorkspace } from "#workspace/workspace.ts";
import { hostEvent } from "./calls.ts";

/** They may have been made a host a moment ago, so it syncs before it says no. */
export function NoRoster({ eventId }: { eventId: string }) {
  const { syncNow } = useWorkspace();
  const [sync, setSync] = useState<"running" | "failed" | "done">("running");
  const precinct = usePhoneQuery(
    async (db) => db.precincts.get((await db.events.get(eventId))?.precinct_id ?? ""),
    [eventId],
  );
  const canOrganize = useCan("events.organize", precinct);
  const hosting = useServerAction("events");

  useEffect(() => {
    void syncNow().then((failure) => setSync(failure ? "failed" : "done"));
  }, [syncNow]);

  const action = (
    <div className="grid justify-items-center gap-3">
      {canOrganize && (
        <Button
          variant="primary"
          disabled={hosting.isPending}
          onClick={() => hosting.mutate(hostEvent(eventId))}
        >
          Become a host
        </Button>
      )}
      {hosting.error && <Notice tone="alert">{hosting.error.message}</Notice>}
      {sync === "running" && <Loading label="Checking with the campaign..." />}
      {sync === "failed" && !hosting.error && (
        <Notice tone="waiting">
          The campaign could not be reached. If you are a host, the roster comes with the next sync.
        </Notice>
      )}
    </div>
  );

  return (
    <EmptyState
      icon={ClipboardCheck}
      heading="h1"
      title="This roster is not on this phone"
      action={action}
    >
      <title>Roster</title>
      Only an event’s hosts have its roster, until three days after its last shift.
      {canOrganize === false && " An organizer can make you a host."}
    </EmptyState>
  );
}
