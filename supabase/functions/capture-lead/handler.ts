import { idOfKey } from "#domain/inbox/form-key.ts";
import { LEAD_FAILED, type Lead, leadSchema } from "#domain/inbox/lead.ts";
import { endpoint } from "../_shared/endpoint.ts";
import { refuseIfTooMany } from "../_shared/rate-limit.ts";

/** A hall of 300 on one Wi-Fi can each try three times. */
const LEADS = { name: "capture-lead", allowed: 1000, windowSeconds: 600 };

function toRow(lead: Lead) {
  return {
    first_name: lead.firstName,
    last_name: lead.lastName,
    email: lead.email,
    phone: lead.phone,
    street_address: lead.streetAddress,
    city: lead.city,
    state: lead.state,
    zip_code: lead.zipCode,
    source: lead.source,
    issue_id: lead.issueId,
    issue_title: lead.issueTitle,
    email_consent: lead.emailConsent,
    sms_consent: lead.smsConsent,
  };
}

export const captureLead = endpoint({
  openTo: "public",
  body: leadSchema,
  failure: LEAD_FAILED,

  async answer(dependencies, lead, request) {
    const id = lead.key ? await idOfKey(lead.key) : (lead.id ?? crypto.randomUUID());
    const captured = Response.json({ leadId: id, lead_id: id });
    // Only a bot fills this in, and it is told that all went well.
    if (lead.website) return captured;

    const tooMany = await refuseIfTooMany(dependencies, LEADS, request);
    if (tooMany) return tooMany;

    await dependencies.database
      .rpc("store_lead", { lead: { id, ...toRow(lead) }, has_key: Boolean(lead.key) })
      .throwOnError();
    return captured;
  },
});
