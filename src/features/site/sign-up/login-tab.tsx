import { track } from "#backend/analytics.ts";
import { useToast } from "#ui/toast.tsx";
import type { AccountDraft } from "#widgets/accounts/use-account-values.ts";
import { signInObstacle } from "#workspace/session/obstacle.ts";
import { AccountForm, type Submission } from "./account-form.tsx";
import { loadAccountCode } from "./use-sign-up.ts";
import { NO_CONNECTION, WORDING } from "./wording.ts";

type LoginTabProps = {
  draft: AccountDraft;
  /** Someone on their way to one screen has work to do there, which a greeting would cover. */
  isGreeted: boolean;
};

export function LoginTab({ draft, isGreeted }: LoginTabProps) {
  const toast = useToast();

  async function send({ values }: Submission) {
    const obstacle = signInObstacle();
    if (obstacle) return { description: obstacle };
    const code = await loadAccountCode();
    if (!code) return NO_CONNECTION;
    const failure = await code.logIn(values);
    if (failure) return { description: failure.message };

    track("login");
    if (isGreeted) toast({ title: "Welcome back!" });
    return null;
  }

  return (
    <AccountForm
      draft={draft}
      fields={["email", "currentPassword", "isShared"]}
      faults={WORDING.auth.faults}
      action="Sign in"
      onSubmit={send}
    />
  );
}
