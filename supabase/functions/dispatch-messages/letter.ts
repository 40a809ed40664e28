import { findIssue } from "#campaign/issues.ts";
import { mailWording } from "#campaign/mail-wording.ts";
import { describeHold } from "#domain/messages/hold.ts";
import { precinctLabel, precinctPath } from "#domain/precincts/precinct.ts";
import type { Message } from "../_shared/mail/message.ts";
import type { Letter } from "./layout.ts";
import { reportLetter } from "./report-letter.ts";
import { shiftLetter } from "./shift-letter.ts";

function pathWith(path: string, query: Record<string, string>): string {
  return `${path}?${new URLSearchParams(query)}`;
}

const invitationPath = (token: string) => pathWith("/invitation", { token });

export const teamInvitationPath = (code: string) => pathWith("/auth", { invitation_code: code });

export function letterFor(message: Message): Letter {
  const { kind, data } = message;
  switch (kind) {
    case "verification":
      return {
        ...(data.is_change ? mailWording.newAddress : mailWording.verification)(data.first_name),
        path: pathWith("/email-confirmed", { token: data.token }),
        code: data.code,
      };
    case "email-change":
      return data.is_done
        ? { ...mailWording.addressChanged(data.first_name, data.new_email), path: "/contact" }
        : { ...mailWording.addressChanging(data.first_name, data.new_email), path: "/account" };
    case "subscribe-again":
      return {
        ...mailWording.subscribeAgain(),
        path: pathWith("/email-confirmed", { subscription: data.token }),
      };
    case "password-reset":
      return {
        ...mailWording.passwordReset(),
        path: pathWith("/reset-password", { code: data.token_hash, type: "recovery" }),
        code: data.code,
      };
    case "sign-in":
      return { ...mailWording.signIn(), path: "/admin", code: data.code };
    case "welcome":
      return { ...mailWording.welcome(data.first_name), path: "/dashboard" };
    case "invitation":
      return {
        ...mailWording.invitation(data.first_name, data.inviter_name, data.issue_title),
        ...(data.is_bulk && { note: mailWording.bulkNote }),
        path: invitationPath(data.token),
        quote: data.message,
      };
    case "reminder":
      return {
        ...mailWording.reminder(data.first_name, data.inviter_name),
        ...(data.is_bulk && { note: mailWording.bulkNote }),
        path: invitationPath(data.token),
        quote: data.message,
      };
    case "issue": {
      const issue = data.issue_id;
      return {
        ...mailWording.sharedIssue(data.first_name, data.inviter_name, issue),
        path: findIssue(issue.id) ? `/issues/${issue.id}` : "/issues",
        joinPath: data.token ? invitationPath(data.token) : undefined,
        quote: data.message,
      };
    }
    case "quiz":
      return {
        ...mailWording.sharedQuiz(data.first_name, data.inviter_name, data.quiz_title, !data.token),
        path: data.token
          ? pathWith("/invitation", { token: data.token, quiz: data.quiz_id })
          : pathWith("/dashboard/actions", { quiz: data.quiz_id }),
        quote: data.message,
      };
    case "newsletter":
      return { ...mailWording.newsletter(data.subject, data.content), path: "/blog" };
    case "campaign-update":
      return data.event_id
        ? {
            ...mailWording.eventInvitation(data.subject, data.content),
            path: `/events/${data.event_id}`,
          }
        : { ...mailWording.campaignUpdate(data.subject, data.content), path: "/get-involved" };
    case "rsvp":
    case "shift-reminder":
    case "shift-thanks":
      return shiftLetter(message);
    case "team-invitation":
      return {
        ...mailWording.teamInvitation(data.inviter_name, data.role),
        path: teamInvitationPath(data.code),
      };
    case "application-decision": {
      const { first_name, precinct, is_approved, note } = data;
      const words = is_approved
        ? mailWording.applicationApproved(first_name, precinctLabel(precinct))
        : mailWording.applicationDeclined(first_name, precinctLabel(precinct), note !== null);
      return { ...words, path: precinctPath(precinct.id), quote: note ?? undefined };
    }
    case "nightly-report":
      return reportLetter(data);
    case "press-inquiry":
      return { ...mailWording.pressInquiries(data.count), path: "/admin/inbox" };
    case "sending-paused":
      return { ...mailWording.sendingPaused(describeHold(data)), path: "/admin/manage/messages" };
  }
}
