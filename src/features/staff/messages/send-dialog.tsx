import {
  type Announcement,
  type Audience,
  describeAudience,
} from "#domain/messages/announcement.ts";
import { announcementOutcome } from "#domain/messages/email-outcome.ts";
import { Button } from "#ui/button.tsx";
import { Dialog } from "#ui/dialog.tsx";
import { Notice } from "#ui/notice.tsx";
import { useToast } from "#ui/toast.tsx";
import { WriteError } from "#widgets/forms/write-error.tsx";
import { useLists } from "#widgets/lists/calls.ts";
import { Answer } from "#widgets/staff/answer.tsx";
import { useAsk, useServerAction } from "#workspace/use-server.ts";
import { AnnouncementPreview } from "./announcement-preview.tsx";
import {
  OUTBOX,
  sendAnnouncement,
  useSubscriberCounts,
  useTextsOpening,
  watchAnnouncement,
} from "./calls.ts";
import { QuietHoursNotice } from "./quiet-hours-notice.tsx";

type SendDialogProps = {
  id: string;
  announcement: Announcement;
  audience: Audience;
  onSent(): void;
  onClose(): void;
};

export function SendDialog({ id, announcement, audience, onSent, onClose }: SendDialogProps) {
  const { content, text } = announcement;
  const { listId, eventId } = audience;
  const subscribers = useSubscriberCounts(audience);
  const list = useLists().data?.find((saved) => saved.id === listId);
  const onList = listId && ` on ${list ? `“${list.name}”` : "the list"}`;
  const action = useServerAction(OUTBOX);
  const ask = useAsk();
  const toast = useToast();
  const emails = content ? (subscribers.data?.emails ?? 0) : null;
  const texts = text ? (subscribers.data?.texts ?? 0) : null;
  const sendLabel = useTextsOpening() && texts ? "Queue it" : "Send now";
  const hasAudience = Boolean(emails || texts);

  // By promise, so that the draft is cleared even if the dialog was closed meanwhile.
  const send = () =>
    action.mutateAsync(sendAnnouncement(id, announcement, audience)).then(
      async (count) => {
        onSent();
        toast(announcementOutcome(await watchAnnouncement(ask, id, Number(count))));
      },
      // The dialog shows the error.
      () => {},
    );

  return (
    <Dialog
      title={eventId ? "Send this invitation?" : "Send this announcement?"}
      description={`It goes to everyone${onList} who agreed and has not ${eventId ? "signed up or " : ""}opted out, once to each address.`}
      onClose={onClose}
      actions={
        <>
          <WriteError
            title="Failed to send campaign announcement"
            error={action.error?.message ?? null}
            className="w-full"
          />
          <Button onClick={onClose}>Keep editing</Button>
          <Button
            variant="primary"
            disabled={!hasAudience || subscribers.isFetching || action.isPending}
            onClick={send}
          >
            {action.isPending ? "Sending..." : sendLabel}
          </Button>
        </>
      }
    >
      <Answer query={subscribers} failure="Failed to count the subscribers">
        {() => (
          <Notice tone={hasAudience ? "plain" : "waiting"}>
            {hasAudience
              ? `This sends ${describeAudience(emails, texts)}.`
              : `Nobody${onList}${eventId ? " who is not signed up" : ""} has agreed to get this yet.`}
          </Notice>
        )}
      </Answer>
      {Boolean(texts) && <QuietHoursNotice what="the texts" />}
      <AnnouncementPreview {...announcement} eventId={eventId} />
    </Dialog>
  );
}
