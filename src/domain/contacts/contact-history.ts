import { interactionsWith } from "#domain/messages/contact-emails.ts";
import { WHY_NOT_SENT } from "#domain/messages/invitation.ts";
import type { OutboxEntry } from "#domain/sync/records.ts";
import type { Contact, Interaction } from "./contact.ts";

export type HistoryEntry = {
  /** An interaction's kind, "added" or "joined". */
  kind: string;
  title: string;
  detail?: string | null | undefined;
  /** Null when a captain set the status and nobody recorded the day. */
  at: string | null;
  state: "done" | "waiting" | "failed";
};

/** Gives the title of the issue or the quiz with this id. */
export type TitleOf = (id: string) => string | undefined;

/** They say what was begun, since the app cannot know how it ended. */
const OUTREACH: Record<string, { title: string; detail: string }> = {
  call: { title: "Call Started", detail: "Opened in your phone's dialer" },
  text: { title: "Text Started", detail: "Opened in your messaging app" },
  draft: { title: "Email Draft Created", detail: "Opened in your mail app" },
  share: { title: "Link Shared", detail: "Handed to another app" },
  copy: { title: "Link Copied", detail: "Copied for you to paste" },
};

const EMAILS: Record<string, { name: string; sent: string }> = {
  invitation: { name: "Invitation", sent: "Invitation Sent" },
  reminder: { name: "Reminder", sent: "Reminder Sent" },
  issue: { name: "Issue", sent: "Issue Shared" },
  quiz: { name: "Quiz", sent: "Quiz Shared" },
};

const WAITING: Record<string, string> = {
  "on-phone": "Waiting on this phone",
  queued: "Waiting to be e-mailed",
};

function describe(interaction: Interaction, titleOf: TitleOf): HistoryEntry[] {
  const { kind, at, status = "", about = "", problem } = interaction;
  const [outreach, email] = [OUTREACH[kind], EMAILS[kind]];
  if (outreach) return [{ kind, at, state: "done", ...outreach }];
  if (!email) return [];

  const subject = interaction.title ?? titleOf(about);
  const entry = (state: HistoryEntry["state"], title: string, words?: string) => [
    { kind, at, state, title, detail: [subject, words].filter(Boolean).join(" · ") },
  ];
  if (status === "sent") return entry("done", email.sent);
  if (WAITING[status]) return entry("waiting", `${email.name} Queued`, WAITING[status]);
  const why = WHY_NOT_SENT[problem ?? status];
  return entry(
    "failed",
    `${email.name} Not Sent`,
    why?.replace(/^./, (first) => first.toUpperCase()),
  );
}

/** A captain can mark someone as invited, in person or by phone, and then no e-mail went. */
function invitedHow({ invited_at, interactions }: Contact): string {
  const wasEmailed = Object.values(interactions ?? {}).some(
    ({ kind, status, at }) => kind === "invitation" && status === "sent" && at === invited_at,
  );
  return wasEmailed ? "Invitation Sent" : "Marked as Invited";
}

function milestones(contact: Contact): HistoryEntry[] {
  const { created_at, invited_at, last_reminded_at, joined_at, source, status } = contact;
  const all = [
    { kind: "added", title: "Contact Added", detail: source, at: created_at },
    invited_at && { kind: "invitation", title: invitedHow(contact), at: invited_at },
    last_reminded_at && { kind: "reminder", title: "Last Reminder", at: last_reminded_at },
    status === "joined" && {
      kind: "joined",
      title: "Joined Campaign",
      detail: contact.joined_unaided ? "Signed up another way" : "Successfully converted",
      at: joined_at,
    },
  ];
  return all.flatMap((entry) => (entry ? { ...entry, state: "done" } : []));
}

/** Newest first. `outbox` is the phone's whole queue. */
export function contactHistory(
  contact: Contact,
  outbox: OutboxEntry[],
  titleOf: TitleOf,
): HistoryEntry[] {
  const fixed = milestones(contact);
  const others = interactionsWith(contact, outbox)
    .filter(({ kind, at }) => !fixed.some((entry) => entry.kind === kind && entry.at === at))
    .flatMap((interaction) => describe(interaction, titleOf));
  // Being added came first, whatever this phone's clock says of what followed.
  const order = ({ kind, at }: HistoryEntry) => (kind === "added" ? "0" : (at ?? "9"));
  return [...others, ...fixed].sort((a, b) => order(b).localeCompare(order(a)));
}
