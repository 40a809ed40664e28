import { type UseQueryResult, useQuery, useQueryClient } from "@tanstack/react-query";
import { useState } from "react";
import type { Session } from "#backend/session-store.ts";
import { followVerificationLink } from "./calls.ts";

type VerificationLink = {
  /** "verified", "expired", "taken", "needs_press" or "needs_sign_in". */
  answer: UseQueryResult<string>;
  press(): void;
};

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
      const reply = await followVerificationLink(token as string, isPressed, userId);
      // An answer that was already on its way may be from before this.
      await queryClient.cancelQueries({ queryKey: ["verification"] });
      await queryClient.invalidateQueries({ queryKey: ["verification"] });
      return reply;
    },
  });
  return { answer, press: () => setIsPressed(true) };
}
