import { type UseQueryResult, useQuery, useQueryClient } from "@tanstack/react-query";
import { useState } from "react";
import { askAs } from "#backend/calls.ts";
import { device } from "#backend/device.ts";
import type { Session } from "#backend/session-store.ts";
import { callAsVisitor } from "#backend/visitor-calls.ts";
import { explainProblem } from "#domain/sync/status-words.ts";

type Attempt = { token: string; is_pressed: boolean };

type VerificationLink = {
  /** "verified", "expired" or "needs_press". */
  answer: UseQueryResult<string>;
  press(): void;
};

async function follow(attempt: Attempt, userId: string | null): Promise<string> {
  if (userId) {
    return askAs({ ...device, userId }, (client) => client.rpc("verify_email_link", attempt));
  }
  const path = "/rest/v1/rpc/verify_email_link";
  const reply = await callAsVisitor<string>(device.server, path, attempt);
  if (reply.status === "done") return reply.value;
  if (reply.status === "refused") throw new Error(reply.message);
  throw new Error(explainProblem(reply.status === "failed" ? "server-error" : "unreachable"));
}

/** The server decides whether opening the link is enough. */
export function useVerificationLink(
  token: string | null,
  session: Session | null,
): VerificationLink {
  const queryClient = useQueryClient();
  const [isPressed, setIsPressed] = useState(false);
  const userId = session?.tokens ? session.userId : null;

  const answer = useQuery({
    queryKey: ["verification link", token, userId, isPressed],
    enabled: token !== null,
    networkMode: "always",
    async queryFn() {
      const reply = await follow({ token: token as string, is_pressed: isPressed }, userId);
      // An answer that was already on its way may be from before this.
      await queryClient.cancelQueries({ queryKey: ["verification"] });
      await queryClient.invalidateQueries({ queryKey: ["verification"] });
      return reply;
    },
  });
  return { answer, press: () => setIsPressed(true) };
}
