import { useState } from "react";
import { Link, Navigate } from "react-router-dom";
import { track } from "#backend/analytics.ts";
import { campaign } from "#campaign/campaign.ts";
import { findOnboardingIssue, GENERAL_ISSUE } from "#campaign/onboarding-issues.ts";
import { Button } from "#ui/button.tsx";
import { Loading } from "#ui/loading.tsx";
import { ProgressBar } from "#ui/progress-bar.tsx";
import { useAccountValues } from "#widgets/accounts/use-account-values.ts";
import { VerificationNotice } from "#widgets/accounts/verification-notice.tsx";
import { NarrowPage } from "#widgets/content/narrow-page.tsx";
import { StepHeading } from "#widgets/content/step-heading.tsx";
import { useSession } from "#workspace/session/session.ts";
import { AccountForm } from "./account-form.tsx";
import { WHOLE_ACCOUNT } from "./field-sets.ts";
import { InviteWidget } from "./invite-widget.tsx";
import type { PetitionIssue } from "./petition-issue.ts";
import { SupportStep } from "./support-step.tsx";
import { useLinkDetails } from "./use-link-details.ts";
import { useSignUp } from "./use-sign-up.ts";
import { WORDING } from "./wording.ts";

const STEPS = { account: 1, created: 2, invite: 3, support: 4, allSet: 5 };

/** The campaign's own title for an issue comes before the link's, which anyone can write. */
function issueIn(query: URLSearchParams): { issue: PetitionIssue; intro: string } {
  const topic = findOnboardingIssue(query.get("issueId") ?? "");
  const { id: issueId, title, category, description } = topic ?? GENERAL_ISSUE;
  const issueTitle = (!topic && query.get("issueTitle")?.slice(0, 200)) || title;
  return { issue: { issueId, issueTitle }, intro: `${category}: ${issueTitle}. ${description}` };
}

export function OnboardingPage() {
  const draft = useAccountValues();
  const [hasEmail, setHasEmail] = useState(false);
  const query = useLinkDetails((person) => {
    draft.change(person);
    setHasEmail(Boolean(person.email));
  });
  const session = useSession();
  const [reached, setReached] = useState(STEPS.account);
  const signUp = useSignUp("onboarding", () => goTo(STEPS.created));

  function goTo(step: number) {
    track("onboarding_step", { step });
    setReached(step);
  }

  if (!query || session === undefined) return <Loading />;
  const userId = session?.tokens ? session.userId : null;
  if (!query.get("issueId") || !(hasEmail || userId)) return <Navigate to="/issues" replace />;

  // Whoever came signed in, or reloaded the page, has no account to make.
  const step = userId && signUp.stage === "untried" ? Math.max(reached, STEPS.invite) : reached;
  const { issue, intro } = issueIn(query);
  const eyebrow = `Step ${step} of ${STEPS.allSet}`;
  const onward = (warning: string | null) => (
    <Button
      variant={step === STEPS.support ? "primary" : "secondary"}
      onClick={() => goTo(step + 1)}
    >
      {warning ?? "Continue"}
    </Button>
  );

  return (
    <NarrowPage title="Get Started" intro={step === STEPS.account && intro}>
      <title>{`Get started | ${campaign.name}`}</title>
      <ProgressBar label="Progress" percent={(100 * step) / STEPS.allSet} />
      {step === STEPS.account && (
        <>
          <StepHeading eyebrow={eyebrow} title="Create Your Account" />
          <AccountForm
            draft={draft}
            fields={WHOLE_ACCOUNT}
            faults={WORDING.onboarding.faults}
            action="Create account"
            isAgreement
            onSubmit={signUp.submit}
          />
        </>
      )}
      {step === STEPS.created && (
        <>
          <StepHeading eyebrow={eyebrow} title="Account Created" takesFocus />
          <VerificationNotice />
        </>
      )}
      {step === STEPS.invite && userId && <InviteWidget {...{ issue, userId, eyebrow, onward }} />}
      {step === STEPS.support && userId && <SupportStep {...{ userId, eyebrow }} />}
      {step === STEPS.allSet && (
        <>
          <StepHeading eyebrow={eyebrow} title="You're All Set!" takesFocus>
            Your dashboard has your contacts, your precinct and what to do next.
          </StepHeading>
          <Button asChild variant="primary" size="large">
            <Link to="/dashboard">Go to Dashboard</Link>
          </Button>
        </>
      )}
      {(step === STEPS.created || step === STEPS.support) && onward(null)}
    </NarrowPage>
  );
}
