import { track } from "#backend/analytics.ts";
import type { VisitorReply } from "#backend/visitor-calls.ts";
import { consentWording } from "#campaign/consent-wording.ts";
import { LEAD_FAILED, type LeadRequest } from "#domain/inbox/lead.ts";
import { repeatId } from "#widgets/inbox/repeat-id.ts";
import type { Submission } from "./account-form.tsx";
import { saveLead } from "./calls.ts";
import { forgetPerson } from "./tab-memory.ts";
import { NO_CONNECTION, type Problem } from "./wording.ts";

export type LeadOrigin = Pick<LeadRequest, "source" | "issueId" | "issueTitle">;

type Captured = { ok: true; leadId: string } | { ok: false; problem: Problem };

const NOT_JOINED: Problem = { title: "Error", description: LEAD_FAILED };

export function problemWith(reply: Exclude<VisitorReply, { status: "done" }>): Problem {
  if (reply.status === "refused") return { description: reply.message };
  return reply.status === "no-connection" ? NO_CONNECTION : NOT_JOINED;
}

/** Stores who began to join, so that the campaign can reach them if they go no further. */
export async function captureLead(
  { values, website }: Submission,
  origin: LeadOrigin,
): Promise<Captured> {
  const { firstName, lastName, email, phone, address, city, state, zipCode } = values;
  const lead: LeadRequest = {
    ...origin,
    ...{ firstName, lastName, email, phone, streetAddress: address, city, state, zipCode },
    emailConsent: consentWording.email,
    smsConsent: values.smsConsent ? consentWording.text : null,
    website,
  };
  const reply = await saveLead(await repeatId(lead), lead);
  if (reply.status !== "done") return { ok: false, problem: problemWith(reply) };

  forgetPerson();
  track("lead_captured", { source: origin.source });
  return { ok: true, leadId: reply.value.leadId };
}
