import { useState } from "react";
import { track } from "#backend/analytics.ts";
import { requestPasswordReset } from "#backend/password-reset.ts";
import { siteServer } from "#backend/site-server.ts";
import { Button } from "#ui/button.tsx";
import { ResetByCode } from "#widgets/accounts/reset-by-code.tsx";
import type { AccountDraft } from "#widgets/accounts/use-account-values.ts";
import { StepHeading } from "#widgets/content/step-heading.tsx";
import { AccountForm, type Submission } from "./account-form.tsx";

export function ResetTab({ draft }: { draft: AccountDraft }) {
  const [sentTo, setSentTo] = useState<string | null>(null);
  const [hasAsked, setHasAsked] = useState(false);

  async function send({ values }: Submission) {
    const result = await requestPasswordReset(siteServer, values.email);
    if (!result.ok) return { description: result.message };
    track("password_reset_requested");
    setHasAsked(true);
    setSentTo(values.email);
    return null;
  }

  if (!sentTo) {
    const email = draft.values.email.trim();
    return (
      <>
        <AccountForm
          draft={draft}
          fields={["email"]}
          faults={{ missing: { description: "Please enter your email address" } }}
          action="Send Reset Email"
          onSubmit={send}
        />
        {/* A phone may reload this page while its owner is reading the e-mail. */}
        <Button
          variant="quiet"
          className="mt-2 w-full underline"
          disabled={!email}
          onClick={() => setSentTo(email)}
        >
          I already have a code
        </Button>
      </>
    );
  }
  return (
    <div className="grid grid-cols-1 gap-4">
      <StepHeading title={hasAsked ? "Reset email sent!" : "Enter your code"} takesFocus>
        {hasAsked ? (
          <>
            If <strong>{sentTo}</strong> has an account, a link to choose a new password is on its
            way. Open it, or type the e-mail's digits here.
          </>
        ) : (
          <>
            Type the digits from the reset e-mail to <strong>{sentTo}</strong>.
          </>
        )}
      </StepHeading>
      <ResetByCode email={sentTo} />
      <Button onClick={() => setSentTo(null)}>Send Another Reset Email</Button>
    </div>
  );
}
