import { useState } from "react";
import { Navigate } from "react-router-dom";
import { campaign } from "#campaign/campaign.ts";
import { Loading } from "#ui/loading.tsx";
import { useAccountValues } from "#widgets/accounts/use-account-values.ts";
import { NarrowPage } from "#widgets/content/narrow-page.tsx";
import { PageMeta } from "#widgets/content/page-meta.tsx";
import { StepHeading } from "#widgets/content/step-heading.tsx";
import { useNavigateSoon } from "#widgets/forms/use-navigate-soon.ts";
import { useAccountHint } from "#workspace/session/use-account-hint.ts";
import { AccountForm, type Submission } from "./account-form.tsx";
import { IDENTITY, WHOLE_ACCOUNT } from "./field-sets.ts";
import { SignInLink } from "./sign-in-link.tsx";
import { useLead } from "./use-lead.ts";
import { useLinkDetails } from "./use-link-details.ts";
import { loadAccountCode, useSignUp } from "./use-sign-up.ts";
import { WORDING } from "./wording.ts";

const TITLES = { join_campaign: "Join the Campaign", get_updates: "Get Updates" };

const INTRO = `Hear from ${campaign.name}, and bring your neighbors along. It takes a minute.`;

function Steps({ onNextVisitor }: { onNextVisitor(): void }) {
  const draft = useAccountValues();
  const query = useLinkDetails(draft.change);
  const source = query?.get("source") === "get_updates" ? "get_updates" : "join_campaign";
  const [hasLead, setHasLead] = useState(false);
  const captureLead = useLead();
  const navigateSoon = useNavigateSoon();
  const signUp = useSignUp("signup", () => navigateSoon("/welcome"));
  const isSignedIn = useAccountHint() !== null;

  const origin = {
    source,
    issueId: query?.get("issueId")?.slice(0, 60),
    issueTitle: query?.get("issueTitle")?.slice(0, 200),
  };

  async function sendLead(submission: Submission) {
    void loadAccountCode();
    const lead = await captureLead(submission, origin);
    setHasLead(lead.ok);
    return lead.ok ? null : lead.problem;
  }

  // The lead takes their corrections first, since they stand even if no account comes of it.
  async function createAccount(submission: Submission) {
    const lead = await captureLead(submission, origin);
    return lead.ok ? signUp.submit(submission, { leadId: lead.leadId }) : lead.problem;
  }

  if (isSignedIn && signUp.stage === "untried") return <Navigate to="/dashboard" replace />;
  const form = { draft, faults: WORDING.signup.faults };

  return (
    <NarrowPage title={TITLES[source]} intro={!hasLead && INTRO}>
      <PageMeta title={TITLES.join_campaign} description={INTRO} />
      {!hasLead && (
        <AccountForm
          {...form}
          fields={[...IDENTITY, "phone", "state", "zipCode", "smsConsent"]}
          action="Continue"
          isAgreement
          onSubmit={sendLead}
        />
      )}
      {hasLead && signUp.stage !== "done" && (
        <>
          <StepHeading eyebrow="Step 2 of 2" title="Create your account" takesFocus>
            We have your details. Choose a password to find your precinct and invite your friends.
          </StepHeading>
          <AccountForm
            {...form}
            fields={WHOLE_ACCOUNT}
            action="Create account"
            onSubmit={createAccount}
            onAbandoned={onNextVisitor}
          />
        </>
      )}
      {signUp.stage === "done" ? <Loading label="Your account is ready." /> : <SignInLink />}
    </NarrowPage>
  );
}

export function SignupPage() {
  const [visitor, setVisitor] = useState(0);
  return <Steps key={visitor} onNextVisitor={() => setVisitor(visitor + 1)} />;
}
