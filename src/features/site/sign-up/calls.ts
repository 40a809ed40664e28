import { queryOptions } from "@tanstack/react-query";
import type { Call } from "#backend/calls.ts";
import { functionCall } from "#backend/function-call.ts";
import type { Member } from "#backend/member.ts";
import { siteServer } from "#backend/site-server.ts";
import { callAsVisitor, type VisitorReply } from "#backend/visitor-calls.ts";
import { mapSettings } from "#campaign/map-settings.ts";
import type { AccountValues } from "#domain/accounts/account-form.ts";
import type { Launch } from "#domain/events/launch.ts";
import { signatureId } from "#domain/inbox/form-key.ts";
import type { LeadRequest } from "#domain/inbox/lead.ts";
import type { InviteReply } from "#domain/messages/invitation.ts";
import type { Invitee } from "#domain/messages/invitee.ts";
import type { PetitionIssue } from "./petition-issue.ts";

// Prerendered pages load this file, so it imports only what a visitor needs. A member's calls are
// given their `Member` by code that is loaded later, and a query is options for the page's `useQuery`.

export function saveLead(lead: LeadRequest): Promise<VisitorReply> {
  return callAsVisitor(siteServer, "/functions/v1/capture-lead", lead);
}

export function checkInvitationCode(code: string): Promise<VisitorReply<{ valid: boolean }>> {
  return callAsVisitor(siteServer, "/rest/v1/rpc/validate_invitation", { invitation_code: code });
}

export type Invitation = Record<
  "inviter_first_name" | "inviter_last_name" | "first_name" | "email",
  string | null
>;

async function fetchInvitation(token: string): Promise<Invitation | null> {
  const path = "/rest/v1/rpc/get_invitation";
  const reply = await callAsVisitor<Invitation | null>(siteServer, path, { token });
  if (reply.status !== "done") throw new Error("Failed to load invitation details.");
  return reply.value;
}

/** Null for a link that is wrong or too old. */
export function invitationQuery(token: string) {
  return queryOptions({
    queryKey: ["invitation", token],
    queryFn: () => fetchInvitation(token),
    // Tried even when the browser thinks that it is offline, so that the person is told.
    networkMode: "always",
  });
}

/** The sign-up itself carried the token, so nothing is lost if these fail. */
export async function reportInvitation({ userId, ask }: Member, token: string): Promise<void> {
  await ask((client) =>
    client.rpc("handle_invitation_signup", { invitation_token_param: token, new_user_id: userId }),
  ).catch(() => undefined);
  const referral = { invitation_token: token, new_user_id: userId };
  await ask(functionCall("track-referral-success", referral)).catch(() => undefined);
}

export function fetchRole({ userId, ask }: Member): Promise<{ role: string }> {
  return ask((client) => client.from("profiles").select("role").eq("user_id", userId).single());
}

/** `website` is the trap for bots. */
type Signature = { values: AccountValues; website: string | null };

export async function signAsVisitor(
  leadId: string,
  issueId: string,
  { values, website }: Signature,
): Promise<VisitorReply> {
  return callAsVisitor(siteServer, "/rest/v1/issue_petitions", {
    id: await signatureId(leadId),
    issue_id: issueId,
    email: values.email,
    name: `${values.firstName} ${values.lastName}`,
    phone: values.phone || null,
    address: [values.address, values.city].filter(Boolean).join(", ") || null,
    zip_code: values.zipCode || null,
    state: values.state || undefined,
    user_id: null,
    website,
  });
}

export async function signAsMember(
  { userId, ask }: Member,
  email: string,
  issueId: string,
): Promise<void> {
  const readName: Call<{ first_name: string; last_name: string }> = (client) =>
    client.from("profiles").select("first_name, last_name").eq("user_id", userId).single();
  const { first_name, last_name } = await ask(readName);
  const name = `${first_name} ${last_name}`.trim() || email;
  await ask((client) =>
    client
      .from("issue_petitions")
      .insert({ issue_id: issueId, email, name, state: mapSettings.state }),
  );
}

export function signatureQuery({ userId, ask }: Member, issue: string) {
  return queryOptions({
    queryKey: ["signature", userId, issue],
    queryFn: () => ask<boolean>((client) => client.rpc("has_signed_petition", { issue })),
    networkMode: "always",
    retry: false,
    // Not kept: the answer changes when they sign.
    gcTime: 0,
  });
}

export type Invites = { contacts: Invitee[]; message: string };

export function sendInvites(
  { ask }: Member,
  issue: PetitionIssue,
  invites: Invites,
): Promise<InviteReply> {
  return ask(functionCall<InviteReply>("send-issue-invites", { ...issue, ...invites }));
}

/** The statuses of the member's newest invitations. */
export async function fetchInviteStatuses(
  { userId, ask }: Member,
  count: number,
): Promise<string[]> {
  const newest: Call<Array<{ status: string }>> = (client) =>
    client
      .from("invitations")
      .select("status")
      .eq("invited_by", userId)
      .order("created_at", { ascending: false })
      .limit(count);
  return (await ask(newest)).map(({ status }) => status);
}

export const INVITE_COUNTS = "invite-counts";

type InviteCounts = Record<"added" | "sent" | "joined", number>;

/** Mail leaves in its own time, so the figures move after Send has answered. */
const LOOK_AGAIN_MS = 10_000;

export function inviteCountsQuery({ userId, ask }: Member) {
  const readCounts: Call<InviteCounts> = (client) => client.rpc("get_invite_counts").single();
  return queryOptions({
    queryKey: [INVITE_COUNTS, userId],
    queryFn: () => ask(readCounts),
    networkMode: "always",
    staleTime: 0,
    refetchOnWindowFocus: true,
    refetchInterval: ({ state: { data } }) =>
      Boolean(data && data.sent < data.added) && LOOK_AGAIN_MS,
  });
}

export function referralCodeQuery({ userId, ask }: Member) {
  const readCode: Call<{ referral_code: string }> = (client) =>
    client.from("activists").select("referral_code").eq("user_id", userId).single();
  return queryOptions({
    queryKey: ["referral-code", userId],
    queryFn: () => ask(readCode),
    networkMode: "always",
  });
}

/** Null for a code that is not in use. */
export function launchQuery(code: string) {
  return queryOptions({
    queryKey: ["launch outline", code],
    async queryFn() {
      const path = "/rest/v1/rpc/describe_launch";
      const reply = await callAsVisitor<Launch | null>(siteServer, path, { code });
      if (reply.status === "done") return reply.value;
      throw new Error(reply.status === "refused" ? reply.message : "Check your signal.");
    },
    networkMode: "always",
  });
}
