import { useState } from "react";
import type { Reply } from "#domain/messages/conversation.ts";
import { Button } from "#ui/button.tsx";
import { ConfirmDialog } from "#ui/confirm-dialog.tsx";
import { WriteError } from "#widgets/forms/write-error.tsx";
import { useServerAction } from "#workspace/use-server.ts";
import { INBOX, markAsStop } from "./calls.ts";

/** For a request that was not understood as one. */
export function StopButton({ reply }: { reply: Reply }) {
  const [isAsking, setIsAsking] = useState(false);
  const action = useServerAction(INBOX);

  function stop() {
    setIsAsking(false);
    action.mutate(markAsStop(reply.id));
  }

  return (
    <>
      <Button
        variant="quiet"
        className="-my-2 text-muted text-sm underline underline-offset-4"
        disabled={action.isPending}
        onClick={() => setIsAsking(true)}
      >
        Mark as a request to stop
      </Button>
      <WriteError error={action.error?.message ?? null} className="mt-2 w-full" />
      {isAsking && (
        <ConfirmDialog
          title="Stop texting this number?"
          description="These words are recorded as their request. Only they can undo it, by texting START."
          confirm="Stop texting"
          onConfirm={stop}
          onClose={() => setIsAsking(false)}
        />
      )}
    </>
  );
}
