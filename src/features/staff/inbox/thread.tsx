import { Paperclip } from "lucide-react";
import type { ReactNode } from "react";
import { formatDateAndTime } from "#domain/formats/dates.ts";
import { plural } from "#domain/formats/text.ts";
import {
  type Conversation,
  MEANING_LABELS,
  type Reply,
  type SentText,
  summarizeReply,
} from "#domain/messages/conversation.ts";
import { MESSAGE_KINDS } from "#domain/messages/message.ts";
import { Badge } from "#ui/badge.tsx";
import { MessageState } from "#widgets/messages/message-state.tsx";
import { ColleagueLink } from "#widgets/people/colleague-link.tsx";
import { StopButton } from "./stop-button.tsx";

type BubbleProps = { isOurs: boolean; byline: ReactNode; under?: ReactNode; children: ReactNode };

function Bubble({ isOurs, byline, under, children }: BubbleProps) {
  return (
    <li
      className={`flex flex-col gap-1 ${isOurs ? "items-end pl-8 text-right" : "items-start pr-8"}`}
    >
      <p className="text-muted text-sm">{byline}</p>
      <div
        className={`max-w-full whitespace-pre-wrap rounded-card px-3 py-2 text-left ${
          isOurs ? "rounded-tr-none bg-sunken" : "rounded-tl-none border border-edge"
        }`}
      >
        {children}
      </div>
      {under && <div>{under}</div>}
    </li>
  );
}

function Theirs({ reply, canStop }: { reply: Reply; canStop: boolean }) {
  const { at, body, attachments, meaning, is_unread, confirmation } = reply;
  const label = is_unread ? "Unread" : MEANING_LABELS[meaning];
  return (
    <>
      <Bubble
        isOurs={false}
        byline={`Received ${formatDateAndTime(at)}`}
        under={
          <div className="flex flex-wrap items-center">
            {label && <Badge tone={is_unread ? "waiting" : "plain"}>{label}</Badge>}
            {canStop && meaning === "other" && <StopButton reply={reply} />}
          </div>
        }
      >
        {attachments > 0 ? body : summarizeReply(reply)}
        {attachments > 0 && (
          <span className="flex items-center gap-1.5 text-muted">
            <Paperclip className="size-4 shrink-0" />
            {plural(attachments, "attachment")}, in Twilio's console
          </span>
        )}
      </Bubble>
      {confirmation && (
        <Bubble isOurs byline="Automatic answer">
          {confirmation}
        </Bubble>
      )}
    </>
  );
}

function Ours({
  text: { at, kind, body, sender_id, sender_name, state, reason },
}: {
  text: SentText;
}) {
  return (
    <Bubble
      isOurs
      byline={
        <>
          <ColleagueLink id={sender_id}>{sender_name ?? MESSAGE_KINDS[kind]}</ColleagueLink> ·{" "}
          {formatDateAndTime(at)}
        </>
      }
      under={<MessageState state={state} reason={reason} />}
    >
      {body ?? <span className="text-muted">{MESSAGE_KINDS[kind]}</span>}
    </Bubble>
  );
}

export function Thread({ conversation: { texts, obstacle } }: { conversation: Conversation }) {
  return (
    // Reversed, so that it opens at its end and stays there as texts arrive.
    <section
      aria-label="Texts"
      // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll a long one
      tabIndex={0}
      className="flex max-h-[40dvh] flex-col-reverse overflow-y-auto border-line border-y md:max-h-[60dvh]"
    >
      <ol className="grid grid-cols-1 gap-3 py-3">
        {texts.map((text) =>
          text.is_ours ? (
            <Ours key={text.id} text={text} />
          ) : (
            <Theirs key={text.id} reply={text} canStop={!obstacle} />
          ),
        )}
      </ol>
    </section>
  );
}
