import { hasOptedOut } from "#domain/consent/contact-standings.ts";
import type { Contact } from "#domain/contacts/contact.ts";
import { DAY } from "#domain/formats/dates.ts";
import { isBlank, plural } from "#domain/formats/text.ts";
import { textOfAtMost } from "#domain/forms/form.ts";

export const invitationMessageSchema = textOfAtMost(2000, "The message").refine(
  (message) => !isBlank(message),
  "Write a message.",
);

export type InviteMode = "invite" | "remind";

/** The server holds to the same three days: see private.pace_obstacle. */
export const REMIND_AFTER = 3 * DAY;

function wasAskedLately({ invited_at, last_reminded_at }: Contact, now: number): boolean {
  return [invited_at, last_reminded_at].some((at) => at && now - Date.parse(at) < REMIND_AFTER);
}

export function hasBounced(contact: Contact): boolean {
  return contact.invitation_problem === "bounced";
}

type Reason = [words: string, applies: (contact: Contact, now: number) => boolean];

const JOINED: Reason = ["already joined", ({ status }) => status === "joined"];

const UNREACHABLE: Reason[] = [
  ["with no e-mail address", (contact) => !contact.contact_email],
  ["marked “do not contact”", (contact) => contact.do_not_contact],
  ["who asked not to be e-mailed", (contact) => hasOptedOut(contact, "email")],
  ["whose e-mail bounced", hasBounced],
];

const REASONS_TO_LEAVE_OUT: Record<InviteMode, Reason[]> = {
  invite: [
    JOINED,
    ["already invited", ({ status }) => status === "invited"],
    ["with an invitation already queued", (contact) => contact.has_queued_invitation],
    ...UNREACHABLE,
  ],
  remind: [
    JOINED,
    ["not invited yet", ({ status }) => status !== "invited"],
    ["with a reminder already queued", (contact) => contact.has_queued_invitation],
    ...UNREACHABLE,
    ["invited or reminded in the last three days", wasAskedLately],
  ],
};

export function modeFor(contacts: Contact[]): InviteMode {
  return contacts.some(({ status }) => status === "invited") ? "remind" : "invite";
}

/** Whether they can be sent their invitation now or, if they have had it, a reminder. */
export function canBeAsked(contact: Contact, now: number): boolean {
  return !REASONS_TO_LEAVE_OUT[modeFor([contact])].some(([, applies]) => applies(contact, now));
}

function sharesAnEarlierAddress(): Reason[1] {
  const seen = new Set<string | undefined>();
  return ({ contact_email }) => seen.size === seen.add(contact_email?.toLowerCase()).size;
}

/** Who can be e-mailed, and in words who cannot: "2 contacts already joined". */
export function sortForInviting(
  contacts: Contact[],
  mode: InviteMode,
  now: number,
  ownEmail = "",
): { invitees: Contact[]; leftOut: string[] } {
  const reasons: Reason[] = [
    ...REASONS_TO_LEAVE_OUT[mode],
    [
      "at your own address",
      ({ contact_email }) => contact_email?.toLowerCase() === ownEmail.toLowerCase(),
    ],
    ["at the same address as another", sharesAnEarlierAddress()],
  ];
  let invitees = contacts;
  const leftOut: string[] = [];
  for (const [words, applies] of reasons) {
    const kept = invitees.filter((contact) => !applies(contact, now));
    const count = invitees.length - kept.length;
    if (count > 0) leftOut.push(`${plural(count, "contact")} ${words}`);
    invitees = kept;
  }
  return { invitees, leftOut };
}

const PROBLEM_WORDS: Record<string, string> = {
  opted_out: "they have asked not to be e-mailed",
  consent_withdrawn: "their consent to e-mail was withdrawn",
  recently_invited: "their address was invited in the three days before",
  already_joined: "they, or someone at their address, had joined already",
  sender_deactivated: "whoever asked for it has left the campaign",
  mail_off: "mail is off in this demo",
  bounced: "their address bounced, so check its spelling",
  failed: "the e-mail could not be delivered",
  password_reset: "the sender's password was reset before their address was verified",
};

/** Those, and the reasons that are not worth keeping on a contact's row. */
export const WHY_NOT_SENT: Record<string, string> = {
  ...PROBLEM_WORDS,
  already_invited: "they had been invited already",
  not_invited: "they had not been invited",
  no_email: "they had no e-mail address",
  do_not_contact: "they were marked “do not contact”",
  already_shared: "they had been sent it already",
  shared_too_often: "they had been sent three issues or quizzes that week",
  cancelled: "staff stopped the mailing",
  contact_is_gone: "the contact has been removed",
  refused: "see Needs attention, under This phone",
};

/** Why a contact's last invitation or reminder did not go, for as long as that matters. */
export function explainUnsentInvitation(contact: Contact): string | undefined {
  if (contact.status === "joined" || contact.has_queued_invitation) return undefined;
  // The opt-out may have come after the invitation, with no reminder ever asked for.
  if (contact.status === "invited" && hasOptedOut(contact, "email"))
    return "They have asked not to be e-mailed";
  if (contact.invitation_problem === "restored")
    return "The e-mail may have gone out: the campaign's server lost its record of it";
  const words = PROBLEM_WORDS[contact.invitation_problem ?? ""];
  return words && `${contact.status === "invited" ? "Reminder" : "Invitation"} not sent: ${words}`;
}

/** Why someone named in a request was not invited, in words that follow their name. */
export const LEFT_OUT_WORDS = {
  own_address: "has your own e-mail address",
  same_address: "shares an e-mail address with someone else on your list",
  already_joined: "has already joined",
  already_invited: "has already been invited by you",
  recently_invited: "was invited in the last three days",
  not_a_contact: "is not one of your contacts",
  not_invited: "has not been invited yet",
  no_email: "has no e-mail address",
  do_not_contact: "is marked “do not contact”",
  already_shared: "has been sent this already",
  shared_too_often: "has been sent three issues or quizzes this week",
  opted_out: "has asked not to be e-mailed",
  bounced: "has an e-mail address that bounced",
};

/** What the functions that invite people answer. */
export type InviteReply = {
  /** On their way. */
  queued: number;
  /** Kept until the sender has verified their own address. */
  waiting: number;
  leftOut: Array<{ name: string; email: string; reason: keyof typeof LEFT_OUT_WORDS }>;
};
