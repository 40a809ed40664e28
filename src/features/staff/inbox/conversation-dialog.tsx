import { type Conversation, namesOf } from "#domain/messages/conversation.ts";
import { formatRecipient } from "#domain/messages/message.ts";
import { Button } from "#ui/button.tsx";
import { Dialog } from "#ui/dialog.tsx";
import { Notice } from "#ui/notice.tsx";
import { WriteError } from "#widgets/forms/write-error.tsx";
import { Mentions } from "#widgets/people/mentions.tsx";
import { Answer } from "#widgets/staff/answer.tsx";
import { useServerAction } from "#workspace/use-server.ts";
import { AnswerBox } from "./answer-box.tsx";
import { INBOX, markRead, updateConversation, useConversation } from "./calls.ts";
import { StatusAndOwner } from "./status-and-owner.tsx";
import { Thread } from "./thread.tsx";

function Talk({ conversation }: { conversation: Conversation }) {
  const { people, is_unread, obstacle } = conversation;
  const action = useServerAction(INBOX);
  // Opening it marks nothing: a held text would go before anyone could say that this is a stop.
  const markButton = (
    <Button
      variant="quiet"
      disabled={action.isPending}
      onClick={() => action.mutate(markRead(conversation))}
    >
      Mark as read
    </Button>
  );
  return (
    <div className="grid grid-cols-1 items-start gap-x-8 gap-y-3 md:grid-cols-2">
      <p className="col-span-full font-bold">
        {people.length > 0 ? (
          <Mentions people={people} text={namesOf(people)} />
        ) : (
          "Nobody on file has this number."
        )}
      </p>
      <Thread conversation={conversation} />
      <div className="grid grid-cols-1 gap-3">
        {is_unread && (
          <Notice tone="waiting" action={markButton}>
            {obstacle ? "A reply is unread." : "Campaign texts wait until this is read."}
          </Notice>
        )}
        <WriteError error={action.error?.message ?? null} />
        <AnswerBox conversation={conversation} />
        <StatusAndOwner
          at={{ form: "replies", id: conversation.latest_id }}
          item={conversation}
          onChange={(changes) => action.mutate(updateConversation(conversation, changes))}
        />
      </div>
    </div>
  );
}

export function ConversationDialog({ replyId, onClose }: { replyId: string; onClose(): void }) {
  const query = useConversation(replyId);
  return (
    <Dialog
      title={query.data ? `Texts with ${formatRecipient(query.data.number)}` : "Texts"}
      description="Their replies, and what the campaign sent."
      isWide
      onClose={onClose}
    >
      <Answer query={query} failure="Failed to load the conversation">
        {(conversation) => <Talk conversation={conversation} />}
      </Answer>
    </Dialog>
  );
}
