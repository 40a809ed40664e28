import { useState } from "react";
import { track } from "#backend/analytics.ts";
import { maskEmail } from "#domain/formats/text.ts";
import { Button } from "#ui/button.tsx";
import { onSingleClick } from "#ui/on-single-click.ts";
import { useToast } from "#ui/toast.tsx";
import { useAccountValues } from "#widgets/accounts/use-account-values.ts";
import { StepHeading } from "#widgets/content/step-heading.tsx";
import { AccountForm, type Submission } from "./account-form.tsx";
import { signAsVisitor } from "./calls.ts";
import { CHOICES, IDENTITY, NEW_PASSWORD, WHEREABOUTS } from "./field-sets.ts";
import type { PetitionIssue } from "./petition-issue.ts";
import { SignInLink } from "./sign-in-link.tsx";
import { finishLead } from "./unfinished-lead.ts";
import { useLead } from "./use-lead.ts";
import { useLinkDetails } from "./use-link-details.ts";
import { loadAccountCode, type SignUp } from "./use-sign-up.ts";
import { SIGNED, WORDING } from "./wording.ts";

type VisitorPetitionProps = {
  issue: PetitionIssue;
  signUp: SignUp;
  onSigned(): void;
  onNextVisitor(): void;
};

export function VisitorPetition({ issue, signUp, onSigned, onNextVisitor }: VisitorPetitionProps) {
  const { issueId, issueTitle } = issue;
  const draft = useAccountValues();
  useLinkDetails(draft.change);
  const [leadId, setLeadId] = useState<string>();
  const [signedAs, setSignedAs] = useState("");
  const [isCorrecting, setIsCorrecting] = useState(false);
  const captureLead = useLead();
  const toast = useToast();

  async function sign(submission: Submission) {
    void loadAccountCode();
    const origin = { ...issue, source: `issue_petition_${issueId}` };
    const lead = await captureLead(submission, origin, (id) =>
      signAsVisitor(id, issueId, submission),
    );
    if (!lead.ok) return lead.problem;

    if (!leadId) track("petition_signed", { issue: issueId });
    toast(SIGNED);
    // The next step does not show these fields, so it takes them as they were checked.
    draft.change(submission.values);
    setLeadId(lead.leadId);
    setSignedAs(submission.values.email);
    setIsCorrecting(false);
    onSigned();
    return null;
  }

  // Whoever asks may be the next visitor, so the correction shows nothing that was sent.
  function setCorrecting(isOn: boolean) {
    draft.change({ email: isOn ? "" : signedAs });
    setIsCorrecting(isOn);
  }

  // The next in line may be a namesake, whose signature corrects nothing.
  function makeWay() {
    finishLead();
    onNextVisitor();
  }

  const onAbandoned = leadId ? onNextVisitor : undefined;
  const form = { draft, faults: WORDING.petition.faults, onAbandoned };
  if (!leadId) {
    return (
      <>
        <StepHeading eyebrow="Sign the petition" title="Add your name">
          Stand with your neighbors for “{issueTitle}”.
        </StepHeading>
        <AccountForm
          {...form}
          key="petition"
          fields={[...IDENTITY, ...WHEREABOUTS]}
          action="Sign the Petition"
          isAgreement
          onSubmit={sign}
        />
      </>
    );
  }
  if (isCorrecting) {
    return (
      <>
        <StepHeading
          key="correction"
          eyebrow="You have signed"
          title="Change your e-mail"
          takesFocus
        >
          You signed as <strong>{maskEmail(signedAs)}</strong>. Type the right address.
        </StepHeading>
        <AccountForm
          {...form}
          key="email"
          fields={["email"]}
          action="Sign the Petition"
          isAgreement
          onSubmit={sign}
        />
        <Button variant="quiet" className="-my-2 underline" onClick={() => setCorrecting(false)}>
          Keep it as it is
        </Button>
      </>
    );
  }
  return (
    <>
      <StepHeading eyebrow="You have signed" title="Create your account" takesFocus>
        Choose a password for <strong>{maskEmail(signedAs)}</strong>, and you can invite your
        friends and find your precinct.
      </StepHeading>
      <AccountForm
        {...form}
        key="password"
        fields={[...NEW_PASSWORD, ...CHOICES]}
        action="Create account"
        onSubmit={(submission) => signUp.submit(submission, { leadId })}
      />
      <Button variant="quiet" className="-my-2 underline" onClick={() => setCorrecting(true)}>
        Wrong address? Change it
      </Button>
      <Button variant="quiet" className="-my-2 underline" onClick={onSingleClick(makeWay)}>
        Done. Let someone else sign
      </Button>
      <SignInLink />
    </>
  );
}
