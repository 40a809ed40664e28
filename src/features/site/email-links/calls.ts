import { askAs } from "#backend/calls.ts";
import { device } from "#backend/device.ts";
import { callAsVisitor } from "#backend/visitor-calls.ts";
import { explainProblem } from "#domain/sync/status-words.ts";

async function askAsVisitor(rpc: string, body: object): Promise<string> {
  const reply = await callAsVisitor<string>(device.server, `/rest/v1/rpc/${rpc}`, body);
  if (reply.status === "done") return reply.value;
  if (reply.status === "refused") throw new Error(reply.message);
  throw new Error(explainProblem(reply.status === "failed" ? "server-error" : "unreachable"));
}

/** As whoever is signed in, or else as a visitor. */
export async function followVerificationLink(
  token: string,
  isPressed: boolean,
  userId: string | null,
): Promise<string> {
  const attempt = { token, is_pressed: isPressed };
  if (userId) {
    return askAs({ ...device, userId }, (client) => client.rpc("verify_email_link", attempt));
  }
  return askAsVisitor("verify_email_link", attempt);
}

/** Gives "subscribed" or "expired". */
export function subscribeAgain(token: string, wording: string): Promise<string> {
  return askAsVisitor("subscribe_again", { token, wording });
}
