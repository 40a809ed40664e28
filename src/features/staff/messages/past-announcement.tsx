import { useState } from "react";
import { formatDateAndTime } from "#domain/formats/dates.ts";
import { formatCount, plural } from "#domain/formats/text.ts";
import { describeAudience } from "#domain/messages/announcement.ts";
import { Badge } from "#ui/badge.tsx";
import { Button } from "#ui/button.tsx";
import { ConfirmDialog } from "#ui/confirm-dialog.tsx";
import { Dialog } from "#ui/dialog.tsx";
import { ProgressBar } from "#ui/progress-bar.tsx";
import { Named } from "#ui/table.tsx";
import { WriteError } from "#widgets/forms/write-error.tsx";
import { PersonLink } from "#widgets/people/person-link.tsx";
import { useServerAction } from "#workspace/use-server.ts";
import { AnnouncementPreview } from "./announcement-preview.tsx";
import { OUTBOX, type SentAnnouncement, stopAnnouncement } from "./calls.ts";

type PastAnnouncementProps = {
  announcement: SentAnnouncement;
  /** The channels on which sending has stopped. */
  held: string[];
  /** At night, when texts will go again. */
  opening: string | null;
};

export function PastAnnouncement({ announcement, held, opening }: PastAnnouncementProps) {
  const { id, subject, content, text_content, emails, texts, sent, waiting, is_stopped } =
    announcement;
  const [dialog, setDialog] = useState<"read" | "stop" | null>(null);
  const action = useServerAction(OUTBOX);
  const total = emails + texts;
  const unsent = total - sent - waiting;
  const isSending = waiting > 0 && !is_stopped;
  const isHeld = held.some((channel) => (channel === "text" ? texts : emails) > 0);
  const { waiting_texts, awaiting_reading } = announcement;
  const overnight = opening ? waiting_texts - awaiting_reading : 0;
  const activity = overnight + awaiting_reading === waiting ? "Waiting" : "Sending";
  const when = formatDateAndTime(announcement.created_at);
  const byline = (
    <>
      {when} ·{" "}
      <PersonLink id={announcement.author_id}>
        {announcement.author_name ?? "A former staff member"}
      </PersonLink>
    </>
  );

  function stop() {
    setDialog(null);
    action.mutate(stopAnnouncement(id));
  }

  return (
    <li className="grid grid-cols-1 items-center gap-x-4 gap-y-2 py-3 md:grid-cols-[1fr_auto]">
      <div>
        <Named name={subject}>
          {describeAudience(content ? emails : null, text_content ? texts : null)}
          {announcement.list_name && ` to “${announcement.list_name}”`} · {byline}
        </Named>
        <p className="mt-1 not-last:mb-2">
          {isSending && <Badge tone="waiting">{isHeld ? "Held" : activity}</Badge>}
          {!isSending &&
            (is_stopped ? <Badge>Stopped</Badge> : <Badge tone="good">Finished</Badge>)}{" "}
          {formatCount(sent)} of {formatCount(total)} sent
          {unsent > 0 && `, ${formatCount(unsent)} not sent`}
        </p>
        {isSending && (overnight > 0 || awaiting_reading > 0) && (
          <p className="mb-2 text-muted text-sm">
            {overnight > 0 && `${plural(overnight, "text waits", "texts wait")} until ${opening}. `}
            {awaiting_reading > 0 &&
              `${plural(awaiting_reading, "text waits", "texts wait")} for a reply to be read in the inbox.`}
          </p>
        )}
        {isSending && (
          <ProgressBar label="Sent so far" percent={(100 * (total - waiting)) / total} />
        )}
      </div>
      <div className="flex gap-2">
        <Button onClick={() => setDialog("read")}>Read</Button>
        {isSending && (
          <Button disabled={action.isPending} onClick={() => setDialog("stop")}>
            Stop
          </Button>
        )}
      </div>
      <WriteError
        title="Failed to stop"
        error={action.error?.message ?? null}
        className="col-span-full"
      />
      {dialog === "read" && (
        <Dialog
          title={subject}
          description={byline}
          onClose={() => setDialog(null)}
          actions={<Button onClick={() => setDialog(null)}>Done</Button>}
        >
          <AnnouncementPreview subject={subject} content={content} text={text_content} />
        </Dialog>
      )}
      {dialog === "stop" && (
        <ConfirmDialog
          title="Stop this announcement?"
          description="What has gone cannot be called back, and the rest cannot be sent later."
          confirm="Stop sending"
          onConfirm={stop}
          onClose={() => setDialog(null)}
        />
      )}
    </li>
  );
}
