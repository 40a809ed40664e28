import { useMutation } from "@tanstack/react-query";
import { Link, useLocation } from "react-router-dom";
import { track } from "#backend/analytics.ts";
import { asMember } from "#backend/member.ts";
import { signInPath } from "#domain/content/site-path.ts";
import { Button } from "#ui/button.tsx";
import { Loading } from "#ui/loading.tsx";
import { Notice } from "#ui/notice.tsx";
import { useToast } from "#ui/toast.tsx";
import { useSession } from "#workspace/session/session.ts";
import { signAsMember } from "./calls.ts";
import { InviteWidget } from "./invite-widget.tsx";
import type { PetitionIssue } from "./petition-issue.ts";
import { StepHeading } from "./step-heading.tsx";
import { SIGNED } from "./wording.ts";

type SignerProps = { issue: PetitionIssue; userId: string; email: string; onSigned(): void };

function Signer({ issue, userId, email, onSigned }: SignerProps) {
  const toast = useToast();
  const signing = useMutation({
    mutationFn: () => signAsMember(asMember(userId), email, issue.issueId),
    onSuccess() {
      track("petition_signed", { issue: issue.issueId });
      toast(SIGNED);
      onSigned();
    },
  });
  return (
    <>
      <StepHeading eyebrow="Sign the petition" title="Add your name">
        You are signed in as <strong>{email}</strong>, so one tap does it.
      </StepHeading>
      {signing.error && <Notice tone="alert">{signing.error.message}</Notice>}
      <Button
        variant="primary"
        size="large"
        aria-disabled={signing.isPending}
        onClick={() => signing.isPending || signing.mutate()}
      >
        {signing.isPending ? "One moment…" : "Sign the Petition"}
      </Button>
    </>
  );
}

type MemberPetitionProps = { issue: PetitionIssue; hasSigned: boolean; onSigned(): void };

export function MemberPetition({ issue, hasSigned, onSigned }: MemberPetitionProps) {
  const session = useSession();
  const location = useLocation();
  if (session === undefined) return <Loading />;
  if (!session?.tokens) {
    return (
      <Button asChild variant="primary" size="large">
        <Link to={signInPath(location)}>Sign in again to continue</Link>
      </Button>
    );
  }

  const { userId, email } = session;
  if (!hasSigned) return <Signer {...{ issue, userId, email, onSigned }} />;
  return (
    <InviteWidget
      issue={issue}
      userId={userId}
      eyebrow="Thank you for signing"
      onward={(warning) => (
        <Button asChild>
          <Link to="/welcome">{warning ?? "Continue to your welcome page"}</Link>
        </Button>
      )}
    />
  );
}
