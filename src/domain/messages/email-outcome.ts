import { formatCount, plural } from "#domain/formats/text.ts";

export type EmailOutcome = { title: string; description?: string; tone?: "good" | "alert" };

/** How far the messages of one request have come. `sent` are those that the provider accepted. */
export type Progress = { sent: number; waiting: number; unsent: number };

export function allWaiting(count: number): Progress {
  return { sent: 0, waiting: count, unsent: 0 };
}

/** From the statuses of invitations or of messages. */
export function progressOf(statuses: string[]): Progress {
  const count = (...wanted: string[]) => statuses.filter((one) => wanted.includes(one)).length;
  const [sent, waiting] = [count("sent", "delivered"), count("queued", "waiting")];
  return { sent, waiting, unsent: statuses.length - sent - waiting };
}

type Wording = Record<"queued" | "sent" | "failed", EmailOutcome>;

function outcomeOf({ sent, waiting, unsent }: Progress, wording: Wording): EmailOutcome {
  if (waiting > 0) return wording.queued;
  if (sent === 0) return { ...wording.failed, tone: "alert" };
  if (unsent === 0) return wording.sent;
  const title = `Sent to ${plural(sent, "recipient")}, ${formatCount(unsent)} failed`;
  return { ...wording.failed, title, tone: "alert" };
}

const SEE_MESSAGES = "Messages, under Admin, says why.";

export function announcementOutcome(progress: Progress): EmailOutcome {
  const recipients = plural(progress.sent + progress.waiting, "recipient");
  return outcomeOf(progress, {
    queued: { title: `Campaign update queued for ${recipients}` },
    sent: { title: `Campaign update sent to ${recipients}!` },
    failed: { title: "Failed to send campaign announcement", description: SEE_MESSAGES },
  });
}

export function bulkInvitesOutcome(progress: Progress, isPaused: boolean): EmailOutcome {
  const emails = plural(progress.sent + progress.waiting, "e-mail");
  const when = isPaused ? "once mail is resumed" : "now";
  return outcomeOf(progress, {
    queued: { title: "Bulk Invites Queued", description: `${emails}, to go out ${when}.` },
    sent: { title: "Bulk Invites Sent", description: `${emails} went out.` },
    failed: { title: "Failed to send bulk invitations", description: SEE_MESSAGES },
  });
}

export function teamInvitationOutcome(progress: Progress, to: string): EmailOutcome {
  return outcomeOf(progress, {
    queued: { title: "Invitation Queued", description: `It is waiting to go to ${to}.` },
    sent: { title: "Invitation Sent", description: `It is on its way to ${to}.` },
    failed: {
      title: "Failed to send invitation",
      description: "The list of invitations says why.",
    },
  });
}

export function friendInvitesOutcome(progress: Progress): EmailOutcome {
  const invitations = plural(progress.sent + progress.waiting, "invitation");
  return outcomeOf(progress, {
    queued: { title: "Invites Queued", description: `${invitations} will go out in turn.` },
    sent: { title: "Invites Sent!", description: `Successfully sent ${invitations}.` },
    failed: { title: "Invites not sent", description: "Your dashboard's contacts say why." },
  });
}
