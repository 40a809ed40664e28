import { type Conversation, namesOf } from "#domain/messages/conversation.ts";
import { formatRecipient } from "#domain/messages/message.ts";
import { Dialog } from "#ui/dialog.tsx";
import { WriteError } from "#widgets/forms/write-error.tsx";
import { Mentions } from "#widgets/people/mentions.tsx";
import { Answer } from "#widgets/staff/answer.tsx";
import { useServerAction } from "#workspace/use-server.ts";
import { AnswerBox } from "./answer-box.tsx";
import { INBOX, updateConversation, useConversation } from "./calls.ts";
import { ReplyMarks } from "./reply-marks.tsx";
import { StatusAndOwner } from "./status-and-owner.tsx";
import { Thread } from "./thread.tsx";

function Talk({ conversation }: { conversation: Conversation }) {
  const { people, texts } = conversation;
  const action = useServerAction(INBOX);
  return (
    <>
      <p className="font-bold">
        {people.length > 0 ? (
          <Mentions people={people} text={namesOf(people)} />
        ) : (
          "Nobody on file has this number."
        )}
      </p>
      <Thread texts={texts} />
      <ReplyMarks conversation={conversation} />
      <AnswerBox conversation={conversation} />
      <StatusAndOwner
        item={conversation}
        onChange={(changes) => action.mutate(updateConversation(conversation, changes))}
      />
      <WriteError error={action.error?.message ?? null} />
    </>
  );
}

export function ConversationDialog({ replyId, onClose }: { replyId: string; onClose(): void }) {
  const query = useConversation(replyId);
  return (
    <Dialog
      title={query.data ? `Texts with ${formatRecipient(query.data.number)}` : "Texts"}
      description="Their replies, and what the campaign sent."
      onClose={onClose}
    >
      <Answer query={query} failure="Failed to load the conversation">
        {(conversation) => <Talk conversation={conversation} />}
      </Answer>
    </Dialog>
  );
}
