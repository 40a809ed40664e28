import { track } from "#backend/analytics.ts";
import { siteServer } from "#backend/site-server.ts";
import { callAsVisitor, type VisitorReply } from "#backend/visitor-calls.ts";
import type { FormRow } from "#domain/inbox/public-forms.ts";

const TABLES = {
  card: "business_card_contacts",
  help: "volunteer_requests",
  message: "contact_messages",
  press: "media_contacts",
  subscription: "subscriptions",
} as const;

export type FormKind = keyof typeof TABLES;

/** Adds one row to the form's table, and counts the form once it has. */
export async function sendForm(kind: FormKind, row: FormRow): Promise<VisitorReply> {
  const reply = await callAsVisitor(siteServer, `/rest/v1/${TABLES[kind]}`, row);
  if (reply.status === "done") track("form_submit", { form: TABLES[kind] });
  return reply;
}

/** Takes back what this browser sent, now that it has been sent again with corrections. */
export function withdrawForms(keys: string[]): Promise<VisitorReply> {
  return callAsVisitor(siteServer, "/rest/v1/rpc/withdraw_forms", { keys });
}
