import { useRef } from "react";
import { characterCount } from "#domain/formats/text.ts";
import { draftKey } from "#domain/forms/drafts.ts";
import { LONGEST_TEXT } from "#domain/messages/announcement.ts";
import { type Conversation, checkAnswer } from "#domain/messages/conversation.ts";
import { formatOpening } from "#domain/messages/texting-hours.ts";
import { Button } from "#ui/button.tsx";
import { FieldNote, TextArea } from "#ui/field.tsx";
import { Notice } from "#ui/notice.tsx";
import { useCheckedForm } from "#widgets/forms/use-checked-form.ts";
import { WriteError } from "#widgets/forms/write-error.tsx";
import { useDraft } from "#workspace/use-draft.ts";
import { useServerAction } from "#workspace/use-server.ts";
import { INBOX, sendAnswer } from "./calls.ts";

function describeNight({ is_night, answer_waits_until, time_zone }: Conversation): string {
  if (answer_waits_until) {
    return `It is night, so this will wait until ${formatOpening(answer_waits_until, time_zone)}.`;
  }
  return is_night ? "It is night, but they wrote in the last hour, so this will not wait." : "";
}

export function AnswerBox({ conversation }: { conversation: Conversation }) {
  const { number, texts, obstacle } = conversation;
  // `key` is the answer's id. It is kept with the words, so that a retry or a reload sends them once.
  const draft = useDraft<{ key: string; text: string }>(draftKey("answer", number));
  const isQueued = texts.some(({ id }) => id === draft.value?.key);
  const typed = isQueued ? "" : (draft.value?.text ?? "");
  const { errors, submit } = useCheckedForm(checkAnswer(typed));
  const action = useServerAction(INBOX);
  const box = useRef<HTMLDivElement>(null);

  function send() {
    const answer = box.current && submit(box.current);
    if (!answer || !draft.value) return;
    // By promise, so that the draft is cleared even if the dialog was closed meanwhile.
    action.mutateAsync(sendAnswer(conversation, draft.value.key, answer.text)).then(
      () => draft.change(null),
      // The error is shown below.
      () => {},
    );
  }

  if (draft.value === undefined) return null;
  if (obstacle && !typed) return <Notice tone="plain">{obstacle}</Notice>;
  return (
    <div ref={box} className="grid grid-cols-1 gap-2">
      <TextArea
        label="Answer"
        rows={2}
        value={typed}
        readOnly={action.isPending}
        error={errors.text}
        hint={
          <FieldNote>
            {characterCount(typed)} of {LONGEST_TEXT} characters. {describeNight(conversation)}
          </FieldNote>
        }
        onChange={(text) => draft.change(text ? { key: crypto.randomUUID(), text } : null)}
      />
      {obstacle ? (
        <Notice tone="plain">{obstacle}</Notice>
      ) : (
        <>
          <WriteError
            title="Failed to send the answer"
            error={isQueued ? null : (action.error?.message ?? null)}
          />
          <Button
            variant="primary"
            className="md:justify-self-end"
            disabled={action.isPending}
            onClick={send}
          >
            Send answer
          </Button>
        </>
      )}
    </div>
  );
}
