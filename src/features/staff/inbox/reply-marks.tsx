import { useState } from "react";
import { type Conversation, type Reply, summarizeReply } from "#domain/messages/conversation.ts";
import { Button } from "#ui/button.tsx";
import { ConfirmDialog } from "#ui/confirm-dialog.tsx";
import { Notice } from "#ui/notice.tsx";
import { WriteError } from "#widgets/forms/write-error.tsx";
import { useServerAction } from "#workspace/use-server.ts";
import { INBOX, markAsStop, markRead } from "./calls.ts";

/** Opening a conversation marks nothing: a held text would go before anyone could say "this is a stop". */
export function ReplyMarks({ conversation }: { conversation: Conversation }) {
  const { is_unread, obstacle, texts } = conversation;
  const [stopping, setStopping] = useState<Reply>();
  const action = useServerAction(INBOX);
  const latest = texts.findLast((text): text is Reply => !text.is_ours && text.meaning === "other");
  const canStop = latest && !obstacle;

  function stop({ id }: Reply) {
    setStopping(undefined);
    action.mutate(markAsStop(id));
  }

  return (
    <>
      {is_unread && !obstacle && (
        <Notice tone="waiting">Campaign texts to this number wait until this is marked.</Notice>
      )}
      <div className="flex flex-wrap gap-2 *:grow empty:hidden">
        {is_unread && (
          <Button disabled={action.isPending} onClick={() => action.mutate(markRead(conversation))}>
            Mark as read
          </Button>
        )}
        {canStop && (
          <Button disabled={action.isPending} onClick={() => setStopping(latest)}>
            Mark as a request to stop
          </Button>
        )}
      </div>
      <WriteError error={action.error?.message ?? null} />
      {stopping && (
        <ConfirmDialog
          title="Stop texting this number?"
          description={`“${summarizeReply(stopping).slice(0, 160)}” is recorded as their request. Only they can undo it, by texting START.`}
          confirm="Stop texting"
          onConfirm={() => stop(stopping)}
          onClose={() => setStopping(undefined)}
        />
      )}
    </>
  );
}
