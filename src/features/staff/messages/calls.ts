import type { UseQueryResult } from "@tanstack/react-query";
import type { Ask, Call, RowFrom } from "#backend/calls.ts";
import { functionCall } from "#backend/function-call.ts";
import { addressKey } from "#domain/consent/consent.ts";
import type { Announcement, Audience } from "#domain/messages/announcement.ts";
import { type Progress, progressOf } from "#domain/messages/email-outcome.ts";
import type { EmailReply } from "#domain/messages/email-request.ts";
import { formatOpening } from "#domain/messages/texting-hours.ts";
import { watchProgress } from "#widgets/messages/watch-mail.ts";
import { useRefresh } from "#widgets/staff/use-refresh.ts";
import { rowsIn, type ServerPage, useServerPage } from "#widgets/staff/use-server-page.ts";
import { useServerQuery } from "#workspace/use-server.ts";
/** The first part of every query's key here, since each action changes the outbox. */
export const OUTBOX = "outbox";

export type Message = RowFrom<"list_messages">;

/** One that is empty lets every message through. */
type Filters = Record<"search" | "state" | "channel", string>;

export function useMessages({ search, state, channel }: Filters): ServerPage<Message> {
  const filters = {
    search: search || undefined,
    wanted_state: state || undefined,
    wanted_channel: channel || undefined,
  };
  return useServerPage(
    [OUTBOX, "messages", filters],
    (span) => (client) => client.rpc("list_messages", { ...filters, ...rowsIn(span) }),
  );
}

export function useSupporterMailState(): UseQueryResult<RowFrom<"get_supporter_mail_state">> {
  return useServerQuery([OUTBOX, "pause"], (client) =>
    client.rpc("get_supporter_mail_state").single(),
  );
}

/** When texts will go again, in words. Null while they may go, or until that is known. */
export function useTextsOpening(): string | null {
  const query: UseQueryResult<RowFrom<"get_texting_hours">> = useServerQuery(
    [OUTBOX, "hours"],
    (client) => client.rpc("get_texting_hours").single(),
  );
  useRefresh(query, true, 60_000);
  const { data } = query;
  return data?.opens_at ? formatOpening(data.opens_at, data.time_zone) : null;
}

export function pauseSupporterMail(paused: boolean): Call<unknown> {
  return (client) => client.rpc("pause_supporter_mail", { paused });
}

export function resumeSending(channel: string): Call<unknown> {
  return (client) => client.rpc("resume_sending", { channel });
}

/** One row while a restore holds the mail, and otherwise none. */
export function useRestoreNotice(): UseQueryResult<RowFrom<"get_restore_notice">[]> {
  return useServerQuery([OUTBOX, "restore"], (client) => client.rpc("get_restore_notice"));
}

export function resumeMailAfterRestore(): Call<unknown> {
  return (client) => client.rpc("resume_mail_after_restore");
}

export type SentAnnouncement = RowFrom<"list_announcements">;

export function useAnnouncements(): ServerPage<SentAnnouncement> {
  return useServerPage(
    [OUTBOX, "announcements"],
    (span) => (client) => client.rpc("list_announcements", rowsIn(span)),
  );
}

export function useSubscriberCounts({
  listId,
  eventId,
}: Audience): UseQueryResult<RowFrom<"count_subscribers">> {
  return useServerQuery(["subscribers", listId, eventId], (client) =>
    client.rpc("count_subscribers", { list_id: listId || undefined, event_id: eventId }).single(),
  );
}

/** Gives how many it goes to. */
export function sendAnnouncement(
  id: string,
  { subject, content, text }: Announcement,
  { listId, eventId }: Audience,
): Call<number> {
  return (client) =>
    client.rpc("send_announcement", {
      announcement_id: id,
      subject,
      content: content ?? undefined,
      text_content: text ?? undefined,
      list_id: listId || undefined,
      event_id: eventId,
    });
}

const NEWEST = { first_row: 0, row_count: 10 };

export function watchAnnouncement(ask: Ask, id: string, count: number): Promise<Progress> {
  return watchProgress(count, async () => {
    const rows = await ask((client) => client.rpc("list_announcements", NEWEST));
    const row = rows.find((one) => one.id === id);
    return row && { sent: row.sent, waiting: row.waiting, unsent: count - row.sent - row.waiting };
  });
}

export function stopAnnouncement(id: string): Call<unknown> {
  return (client) => client.rpc("stop_announcement", { announcement_id: id });
}

export type Invitation = RowFrom<"list_team_invitations">;

export function useInvitations(): ServerPage<Invitation> {
  return useServerPage(
    [OUTBOX, "invitations"],
    (span) => (client) => client.rpc("list_team_invitations", rowsIn(span)),
  );
}

/** `invitation` is what `emailInviteSchema` or `smsInviteSchema` gave. */
export function inviteToTeam(by: "email" | "phone", invitation: object): Call<EmailReply> {
  return functionCall(by === "email" ? "send-email-invite" : "send-sms-invite", invitation);
}

export function watchTeamInvitation(ask: Ask, to: string): Promise<Progress> {
  return watchProgress(1, async () => {
    const rows = await ask((client) => client.rpc("list_team_invitations", NEWEST));
    const row = rows.find(({ recipient }) => recipient === addressKey(to));
    return row && progressOf([row.message_state]);
  });
}

export function revokeInvitation(id: string): Call<unknown> {
  return (client) => client.rpc("revoke_team_invitation", { invitation_id: id });
}
