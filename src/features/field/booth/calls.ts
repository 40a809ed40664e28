import { siteServer } from "#backend/site-server.ts";
import { callAsVisitor, type VisitorReply } from "#backend/visitor-calls.ts";
import type { scannedSignUp } from "#domain/booth/scanned-sign-up.ts";

/** `website` is the trap for bots. */
type BoothSignUp = ReturnType<typeof scannedSignUp> & { id: string; website: string | null };

export function signUpAtBooth(signUp: BoothSignUp): Promise<VisitorReply> {
  return callAsVisitor(siteServer, "/functions/v1/booth-sign-up", signUp);
}
