import { z } from "zod";
import { mailWording } from "#campaign/mail-wording.ts";
import { endpoint } from "../_shared/endpoint.ts";
import { answerFrom, optionalMessage } from "../_shared/mail/requests.ts";

export const sendPrecinctInvites = endpoint({
  openTo: "messages.send",
  keepsToGround: true,
  body: z.object({
    precinctIds: z.array(z.guid()).min(1, "Select at least one precinct.").max(5000),
    message: optionalMessage,
    targetStatus: z.enum(["imported", "invited", "all"]).default("imported"),
    campaignId: z.guid().optional(),
    /** Made by the caller, so that asking again after a lost reply sends nothing more. */
    id: z.guid().default(() => crypto.randomUUID()),
  }),
  mostBytes: 250_000,
  failure: "Failed to send bulk invitations",
  async answer({ database }, { id, precinctIds, targetStatus, message, campaignId }, person) {
    const usual = targetStatus === "invited" ? "defaultReminder" : "defaultInvitation";
    const step = () =>
      database.rpc("start_bulk_send", {
        send_id: id,
        sender: person.id,
        precinct_ids: precinctIds,
        target_status: targetStatus,
        words: message ?? mailWording[usual],
        for_campaign: campaignId,
      });
    let reply = await step();
    // Among many contacts, one request chooses and the next writes.
    while (reply.error?.code === "PT424") reply = await step();
    return answerFrom(reply);
  },
});
