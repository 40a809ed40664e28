import { findOnboardingIssue } from "#campaign/onboarding-issues.ts";
import { describeBrief, errandBriefSchema, rideTime } from "#domain/errands/errand-words.ts";
import { INQUIRY_TYPES, INTERESTS } from "#domain/inbox/form-choices.ts";
import { conversationItemSchema, namesOf, summarizeReply } from "#domain/messages/conversation.ts";
import { formatRecipient } from "#domain/messages/message.ts";
import type { Item } from "./calls.ts";
import { readFollowUp } from "./read-follow-up.ts";
import { readRejectedBallot } from "./read-rejected-ballot.ts";

const joined = (between: string, ...parts: unknown[]) => parts.filter(Boolean).join(between);

/** The columns of seven tables, in the same words. What a form did not ask for is missing. */
function readForm({ id, fields, kind }: Item) {
  const sent = fields as Partial<Record<string, string>>;
  const { email = "", phone, subject, message, issue_id = "" } = sent;
  const issue = sent.issue_title ?? findOnboardingIssue(issue_id)?.title ?? issue_id;
  const region = joined(" ", sent.state, sent.zip_code);
  const address = joined(", ", sent.address ?? sent.street_address, sent.city, region);
  const name = sent.name ?? joined(" ", sent.first_name, sent.last_name);
  const account = sent.converted_to_user_id ?? sent.user_id;

  const details = {
    Organization: sent.organization,
    "Inquiry type": INQUIRY_TYPES[sent.inquiry_type ?? ""],
    About: kind === "message" ? INTERESTS[sent.interest ?? ""] : undefined,
    Subject: subject,
    Message: message,
    Issue: issue,
    Address: address,
    "Pick-up": rideTime({ ride_day: sent.ride_day ?? null, ride_time: sent.ride_time ?? null }),
    Errand: sent.errand && describeBrief(errandBriefSchema.parse(sent.errand)),
    Source: kind === "lead" ? sent.source : undefined,
    Account: account
      ? "Has an account"
      : kind === "lead"
        ? "Has not finished signing up"
        : undefined,
    "Agreed to e-mail": sent.email_consent,
    "Agreed to texts": sent.sms_consent,
  };

  return {
    sender: name || email,
    // An organizer has some forms by their address alone.
    senders: sent.is_sender_outside ? [] : [{ id, name: name || email }],
    mentioned: [],
    summary: subject || message || issue || sent.address || (name && email),
    email,
    phone,
    subject,
    details,
  };
}

/** Enough for its row. It opens as a conversation. */
function readReplies({ fields }: Item) {
  const latest = conversationItemSchema.parse(fields);
  const number = formatRecipient(latest.number);
  return {
    sender: namesOf(latest.people) || number,
    senders: latest.people,
    mentioned: [],
    summary: summarizeReply(latest),
    email: undefined,
    phone: number,
    subject: undefined,
    details: {},
  };
}

export function readItem(item: Item) {
  const readers = {
    door_follow_ups: readFollowUp,
    rejected_ballots: readRejectedBallot,
    replies: readReplies,
  };
  const read = (readers[item.form as keyof typeof readers] ?? readForm)(item);
  return { ...read, details: Object.entries(read.details).filter(([, value]) => value) };
}
