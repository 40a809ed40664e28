import { siteServer } from "#backend/site-server.ts";
import { callAsVisitor } from "#backend/visitor-calls.ts";

// A reply can be lost after the change was made, so neither says that nothing has changed.
const PROBLEMS = {
  "no-connection": "There is no connection, so your choice is not confirmed. Please try again.",
  failed: "Something went wrong, and your choice is not confirmed. Please try again.",
};

/** Throws an error in words fit to show. */
export async function setOptOut(token: string, isOptedOut: boolean): Promise<void> {
  const reply = await callAsVisitor(siteServer, "/functions/v1/unsubscribe", { token, isOptedOut });
  if (reply.status === "done") return;
  throw new Error(reply.status === "refused" ? reply.message : PROBLEMS[reply.status]);
}
