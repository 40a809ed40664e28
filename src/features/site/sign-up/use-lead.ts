import { useRef } from "react";
import { track } from "#backend/analytics.ts";
import type { VisitorReply } from "#backend/visitor-calls.ts";
import { consentWording } from "#campaign/consent-wording.ts";
import { idOfKey } from "#domain/inbox/form-key.ts";
import { LEAD_FAILED, type LeadRequest } from "#domain/inbox/lead.ts";
import { repeatId } from "#widgets/inbox/repeat-id.ts";
import { useCorrections } from "#widgets/inbox/use-corrections.ts";
import type { Submission } from "./account-form.tsx";
import { saveLead } from "./calls.ts";
import { forgetPerson } from "./tab-memory.ts";
import { swapUnfinishedLead } from "./unfinished-lead.ts";
import { NO_CONNECTION, type Problem } from "./wording.ts";

type LeadOrigin = Pick<LeadRequest, "source" | "issueId" | "issueTitle">;

type Captured = { ok: true; leadId: string } | { ok: false; problem: Problem };

/** `alongside` sends what belongs to the lead, and is withdrawn with it. */
type CaptureLead = (
  submission: Submission,
  origin: LeadOrigin,
  alongside?: (leadId: string) => Promise<VisitorReply>,
) => Promise<Captured>;

const NOT_JOINED: Problem = { title: "Error", description: LEAD_FAILED };

function problemWith(reply: Exclude<VisitorReply, { status: "done" }>): Problem {
  if (reply.status === "refused") return { description: reply.message };
  return reply.status === "no-connection" ? NO_CONNECTION : NOT_JOINED;
}

function leadOf({ values, website }: Submission, origin: LeadOrigin): LeadRequest {
  const { firstName, lastName, email, phone, address, city, state, zipCode } = values;
  return {
    ...origin,
    ...{ firstName, lastName, email, phone, streetAddress: address, city, state, zipCode },
    emailConsent: consentWording.email,
    smsConsent: values.smsConsent ? consentWording.text : null,
    website,
  };
}

/**
 * Stores who began to join, so that the campaign can reach them if they go no further. One visitor
 * is one lead, as they last sent it, whatever they correct and however often they reload.
 */
export function useLead(): CaptureLead {
  const corrections = useCorrections();
  const stored = useRef<string>(null);
  const isCounted = useRef(false);

  return async (submission, origin, alongside) => {
    const lead = leadOf(submission, origin);
    const { source, firstName, lastName, email } = lead;
    const key = await repeatId({ source, firstName, lastName, email });
    const leadId = await idOfKey(key);
    if (stored.current === JSON.stringify(lead)) return { ok: true, leadId };

    for (const earlier of await swapUnfinishedLead(lead, key)) corrections.supersede(earlier);

    stored.current = null;
    const reply = await corrections.send(key, async () => {
      const saved = await saveLead({ ...lead, key });
      return saved.status === "done" && alongside ? alongside(leadId) : saved;
    });
    if (reply.status !== "done") return { ok: false, problem: problemWith(reply) };

    stored.current = JSON.stringify(lead);
    forgetPerson();
    if (!isCounted.current) track("lead_captured", { source });
    isCounted.current = true;
    return { ok: true, leadId };
  };
}
