import { callAsVisitor } from "#backend/visitor-calls.ts";
import { idOfKey, signatureId } from "#domain/inbox/form-key.ts";
import type { Campaign } from "./campaign.ts";
import { apiClient } from "./people.ts";

export const MAY_EMAIL = "You may e-mail me.";
export const MAY_TEXT = "You may text me.";

/** What the public pages send, as their browser does. Each sending gives its key and its id. */
export function visitorOf(campaign: Campaign) {
  async function post(path: string, body) {
    const reply = await callAsVisitor(campaign.server, path, body);
    if (reply.status !== "done") throw new Error(reply.message ?? reply.status);
    return reply.value;
  }

  async function lead(email: string, fields = {}, key = crypto.randomUUID()) {
    const person = { firstName: "Pat", lastName: "Lee", source: "join_campaign" };
    const body = { ...person, email, emailConsent: MAY_EMAIL, key, ...fields };
    return { key, id: (await post("/functions/v1/capture-lead", body)).leadId };
  }

  return {
    post,
    lead,
    async sign(email: string, name = "Pat") {
      const sent = await lead(email, { firstName: name, source: "issue_petition_work" });
      const id = await signatureId(sent.id);
      await post("/rest/v1/issue_petitions", { id, issue_id: "work", email, name });
      return sent;
    },
    async subscribe(email: string, key = crypto.randomUUID()) {
      const id = await idOfKey(key);
      await post("/rest/v1/subscriptions", { id, email, email_consent: MAY_EMAIL });
      return { key, id };
    },
    withdraw: (...keys: string[]) => post("/rest/v1/rpc/withdraw_forms", { keys }),
    async signUp(email: string, data = {}) {
      const credentials = { email, password: "long enough" };
      const options = { data: { email_consent: MAY_EMAIL, ...data } };
      const { auth } = await apiClient(campaign);
      const { session, user } = (await auth.signUp({ ...credentials, options })).data;
      const api = await apiClient(campaign, session.access_token);
      return { id: user.id, campaign, credentials, api };
    },
    async signers(email: string) {
      const select = "select name from public.issue_petitions where email = $1";
      return (await campaign.query(select, [email])).map(({ name }) => name);
    },
  };
}

let numbers = 0;

/** Unlike any other in one test file. */
export const newNumber = () => `712-555-${String(1000 + numbers++)}`;
