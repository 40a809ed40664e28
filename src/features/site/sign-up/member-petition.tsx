import { useMutation, useQuery } from "@tanstack/react-query";
import { Link, useLocation } from "react-router-dom";
import { track } from "#backend/analytics.ts";
import { asMember } from "#backend/member.ts";
import { signInPath } from "#domain/content/site-path.ts";
import { Button } from "#ui/button.tsx";
import { Loading } from "#ui/loading.tsx";
import { Notice } from "#ui/notice.tsx";
import { useToast } from "#ui/toast.tsx";
import { StepHeading } from "#widgets/content/step-heading.tsx";
import { useSession } from "#workspace/session/session.ts";
import { signAsMember, signatureQuery } from "./calls.ts";
import { InviteWidget } from "./invite-widget.tsx";
import type { PetitionIssue } from "./petition-issue.ts";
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

/** If the server cannot say whether they have signed, they may sign again: a second is passed over. */
function SignOrInvite({ hasSigned, ...signer }: SignerProps & MemberPetitionProps) {
  const { issue, userId } = signer;
  const earlier = useQuery({
    ...signatureQuery(asMember(userId), issue.issueId),
    enabled: !hasSigned,
  });
  if (!hasSigned && earlier.isPending) return <Loading />;
  if (!hasSigned && !earlier.data) return <Signer {...signer} />;
  return (
    <InviteWidget
      issue={issue}
      userId={userId}
      eyebrow="Thank you for signing"
      takesFocus={hasSigned}
      onward={(warning) => (
        <Button asChild>
          <Link to="/welcome">{warning ?? "Continue to your welcome page"}</Link>
        </Button>
      )}
    />
  );
}

export function MemberPetition(petition: MemberPetitionProps) {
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
  return <SignOrInvite {...petition} userId={session.userId} email={session.email} />;
}
