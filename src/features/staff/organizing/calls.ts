import type { UseQueryResult } from "@tanstack/react-query";
import type { z } from "zod";
import type { Ask, Call, RowFrom } from "#backend/calls.ts";
import type { Tables } from "#backend/database-types.ts";
import { functionCall } from "#backend/function-call.ts";
import type { Audience, BulkReply, campaignSchema } from "#domain/messages/bulk-invitation.ts";
import type { Progress } from "#domain/messages/email-outcome.ts";
import { type WithStandings, withStandings } from "#widgets/consent/calls.ts";
import { FIGURES } from "#widgets/figures/calls.ts";
import { useIsHeld } from "#widgets/holds/calls.ts";
import { watchProgress } from "#widgets/messages/watch-mail.ts";
import { type ServerPage, useServerPage } from "#widgets/staff/use-server-page.ts";
import { useServerQuery } from "#workspace/use-server.ts";

type PrecinctContact = RowFrom<"get_contacts_by_precinct">;

export function useContactsIn(precinctId: string): ServerPage<WithStandings<PrecinctContact>> {
  return useServerPage([FIGURES, "contacts", precinctId], ({ first, last }) =>
    withStandings<PrecinctContact>(
      ({ contact_id }) => contact_id,
      (client) =>
        client
          .rpc("get_contacts_by_precinct", { target_precinct_ids: [precinctId] })
          .range(first, last),
    ),
  );
}

/** The start of the key of every list of campaigns. */
export const CAMPAIGNS = [FIGURES, "campaigns"];

export type Campaign = Tables<"precinct_invite_campaigns">;

export function useCampaigns(statuses: string[]): ServerPage<Campaign> {
  return useServerPage<Campaign>(
    [...CAMPAIGNS, statuses],
    ({ first, last }) =>
      (client) =>
        client
          .from("precinct_invite_campaigns")
          .select()
          .in("campaign_status", statuses)
          .order("created_at", { ascending: false })
          .range(first, last)
          .retry(false),
  );
}

/** The newest first. */
export function useActiveCampaigns(): UseQueryResult<Campaign[]> {
  return useServerQuery([...CAMPAIGNS, "to send"], (client) =>
    client
      .from("precinct_invite_campaigns")
      .select()
      .eq("campaign_status", "active")
      .order("created_at", { ascending: false })
      .retry(false),
  );
}

/** A second one with the same id is ignored. */
export function createCampaign(
  id: string,
  precinctIds: string[],
  fields: z.infer<typeof campaignSchema>,
): Call<unknown> {
  const campaign = { ...fields, id, target_precincts: precinctIds };
  return (client) =>
    client.from("precinct_invite_campaigns").upsert(campaign, { ignoreDuplicates: true });
}

export function setCampaignStatus(id: string, status: string): Call<unknown> {
  return (client) =>
    client.from("precinct_invite_campaigns").update({ campaign_status: status }).eq("id", id);
}

/** How many would be written to, in the row with no reason, and how many left out for each reason. */
export function useBulkPreview(
  sendId: string,
  precinctIds: string[],
  audience: Audience,
): UseQueryResult<RowFrom<"preview_precinct_invites">[]> {
  return useServerQuery(["bulk preview", sendId, audience], (client) =>
    client.rpc("preview_precinct_invites", { precinct_ids: precinctIds, target_status: audience }),
  );
}

export function useIsMailPaused(): boolean | undefined {
  const state = useServerQuery([FIGURES, "mail"], (client) =>
    client.rpc("get_supporter_mail_state"),
  );
  return useIsHeld("email") || state.data?.[0]?.is_paused;
}

type BulkRequest = {
  id: string;
  precinctIds: string[];
  targetStatus: Audience;
  message?: string;
  campaignId?: string;
};

export function sendBulkInvites(request: BulkRequest): Call<BulkReply> {
  return functionCall("send-precinct-invites", request);
}

export type BulkSend = RowFrom<"get_bulk_sends">;

export function useBulkSends(): UseQueryResult<BulkSend[]> {
  return useServerQuery([FIGURES, "sends"], (client) => client.rpc("get_bulk_sends"));
}

export function watchBulkSend(ask: Ask, { id, queued }: BulkReply): Promise<Progress> {
  return watchProgress(queued, async () => {
    const send = (await ask((client) => client.rpc("get_bulk_sends"))).find((one) => one.id === id);
    return send && { sent: send.sent, waiting: send.waiting, unsent: send.failed + send.skipped };
  });
}

export function cancelBulkSend(sendId: string): Call<unknown> {
  return (client) => client.rpc("cancel_bulk_send", { send_id: sendId });
}
