import { PROBLEM_WORDS } from "#domain/messages/invitation.ts";
import { shareContent } from "#domain/mutations/share-content.ts";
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

const WHY_NOT_SENT: Record<string, string> = {
  ...PROBLEM_WORDS,
  already_invited: "they had been invited already",
  already_joined: "they had joined already",
  not_invited: "they had not been invited",
  no_email: "they had no e-mail address",
  do_not_contact: "they were marked “do not contact”",
  already_shared: "they had been sent it already",
  shared_too_often: "they had been sent three issues or quizzes that week",
  cancelled: "staff stopped the mailing",
  refused: "see Needs attention, under Sync",
};

const BULK_EMAILS: Record<string, string> = {
  "invite.send": "invitation",
  "invite.remind": "reminder",
};

function askedFor(
  entry: OutboxEntry,
  contact: Contact,
): Pick<Interaction, "kind" | "about"> | null {
  const share = shareContent.inputOf(entry);
  if (share?.contact_id === contact.id) {
    return "quiz_id" in share
      ? { kind: "quiz", about: share.quiz_id }
      : { kind: "issue", about: share.issue_id };
  }
  const kind = BULK_EMAILS[entry.name];
  return kind && entry.effects.some(({ id }) => id === contact.id) ? { kind } : null;
}

/** The e-mails in the phone's queue, less those that the server shows as queued already. */
function unsentEmails(contact: Contact, outbox: OutboxEntry[]): Interaction[] {
  const queued = Object.values(contact.interactions ?? {}).filter(
    ({ status }) => status === "queued",
  );
  return outbox.flatMap((entry) => {
    const asked = askedFor(entry, contact);
    if (!asked || queued.some(({ kind, about }) => kind === asked.kind && about === asked.about))
      return [];
    const status = { queued: "on-phone", acknowledged: "queued", refused: "refused" }[entry.state];
    return { ...asked, status, at: new Date(entry.madeAt).toISOString() };
  });
}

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

function milestones(contact: Contact): HistoryEntry[] {
  const { created_at, invited_at, last_reminded_at, joined_at, source, status } = contact;
  const all = [
    { kind: "added", title: "Contact Added", detail: source, at: created_at },
    invited_at && { kind: "invitation", title: "Invitation Sent", at: invited_at },
    last_reminded_at && { kind: "reminder", title: "Last Reminder", at: last_reminded_at },
    status === "joined" && {
      kind: "joined",
      title: "Joined Campaign",
      detail: "Successfully converted",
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
  const others = [...Object.values(contact.interactions ?? {}), ...unsentEmails(contact, outbox)]
    .filter(({ kind, at }) => !fixed.some((entry) => entry.kind === kind && entry.at === at))
    .flatMap((interaction) => describe(interaction, titleOf));
  // Being added came first, whatever this phone's clock says of what followed.
  const order = ({ kind, at }: HistoryEntry) => (kind === "added" ? "0" : (at ?? "9"));
  return [...others, ...fixed].sort((a, b) => order(b).localeCompare(order(a)));
}
