import { siteServer } from "#backend/site-server.ts";
import { callAsVisitor } from "#backend/visitor-calls.ts";

// A reply can be lost after the change was made, so neither says that nothing has changed.
const PROBLEMS = {
  "no-connection": "There is no connection, so your choice is not confirmed. Please try again.",
  failed: "Something went wrong, and your choice is not confirmed. Please try again.",
};

/** Throws an error in words fit to show. `only` names the one kind of mail that is to stop. */
export async function setOptOut(token: string, isOptedOut: boolean, only?: string): Promise<void> {
  const choice = { token, isOptedOut, only };
  const reply = await callAsVisitor(siteServer, "/functions/v1/unsubscribe", choice);
  if (reply.status === "done") return;
  throw new Error(reply.status === "refused" ? reply.message : PROBLEMS[reply.status]);
}
