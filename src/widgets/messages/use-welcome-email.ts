import { useEffect } from "react";
import { asMember } from "#backend/member.ts";
import type { Profile } from "#domain/accounts/profile.ts";
import { useToast } from "#ui/toast.tsx";
import { sendWelcome } from "./calls.ts";

type Newcomer = Pick<Profile, "id" | "email" | "email_verified_at">;

const DELAY_MS = 2000;
const WINDOW_MS = 5 * 60_000;

/** Welcomes someone who has just verified. The server sends one, however often it is asked. */
export function useWelcomeEmail(person: Newcomer | undefined): void {
  const toast = useToast();
  const { id, email, email_verified_at: verifiedAt } = person ?? {};

  useEffect(() => {
    if (!id || !email || !verifiedAt || Date.now() - Date.parse(verifiedAt) > WINDOW_MS) return;
    const timer = setTimeout(async () => {
      // Nobody asked for this e-mail, so nobody is told that it failed.
      const wasSent = await sendWelcome(asMember(id), email).catch(() => false);
      if (wasSent) toast({ title: "Welcome email sent successfully!" });
    }, DELAY_MS);
    return () => clearTimeout(timer);
  }, [id, email, verifiedAt, toast]);
}
