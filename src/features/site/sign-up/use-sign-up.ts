import { useState } from "react";
import { track } from "#backend/analytics.ts";
import { signInPath } from "#domain/content/site-path.ts";
import { useToast } from "#ui/toast.tsx";
import { useNavigateSoon } from "#widgets/forms/use-navigate-soon.ts";
import type { Submission } from "./account-form.tsx";
import type { Ties } from "./enter-account.ts";
import { handOnEmail } from "./tab-memory.ts";
import { finishLead } from "./unfinished-lead.ts";
import {
  ACCOUNT_EXISTS,
  CONFIRM_YOUR_EMAIL,
  NO_CONNECTION,
  type Problem,
  type WayIn,
  WORDING,
} from "./wording.ts";

export type SignUp = {
  /** Once they have tried, a session that appears is the new one: no reason to send them away. */
  stage: "untried" | "tried" | "done";
  submit(submission: Submission, ties?: Ties): Promise<Problem | null>;
};

/** Null with no signal. */
export function loadAccountCode() {
  return import("./enter-account.ts").catch(() => null);
}

/** Makes the account and signs in to it, or says in this way's own words why not. */
export function useSignUp(way: WayIn, onDone?: () => void): SignUp {
  const [stage, setStage] = useState<SignUp["stage"]>("untried");
  const navigateSoon = useNavigateSoon();
  const toast = useToast();
  const failed: Problem = WORDING[way].failed;

  async function submit(submission: Submission, ties: Ties = {}) {
    setStage("tried");
    const code = await loadAccountCode();
    const failure = await code?.createAccount(submission, ties);
    if (!code || failure?.reason === "no-connection") return NO_CONNECTION;

    if (failure?.reason === "exists" && way !== "auth") {
      handOnEmail(submission.values.email);
      navigateSoon(way === "petition" ? signInPath(location) : "/auth");
      return ACCOUNT_EXISTS;
    }
    if (failure?.reason === "failed") return failed;
    if (failure) return { ...failed, description: failure.message };

    finishLead();
    track("sign_up", { way });
    const title = way === "petition" ? "Welcome to the Campaign!" : "Welcome to the Movement!";
    toast({ title, description: CONFIRM_YOUR_EMAIL });
    setStage("done");
    onDone?.();
    return null;
  }

  return { stage, submit };
}
