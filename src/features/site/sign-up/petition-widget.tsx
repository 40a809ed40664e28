import { lazy, Suspense, useState } from "react";
import { Loading } from "#ui/loading.tsx";
import { useAccountHint } from "#workspace/session/use-account-hint.ts";
import type { PetitionIssue } from "./petition-issue.ts";
import { useSignUp } from "./use-sign-up.ts";
import { VisitorPetition } from "./visitor-petition.tsx";

/** It needs the phone's database, which a visitor should not have to download. */
const MemberPetition = lazy(async () => ({
  default: (await import("./member-petition.tsx")).MemberPetition,
}));

function Petition({ issue, onNextVisitor }: { issue: PetitionIssue; onNextVisitor(): void }) {
  const signUp = useSignUp("petition");
  const isSignedIn = useAccountHint() !== null;
  const [hasSigned, setHasSigned] = useState(false);
  const onSigned = () => setHasSigned(true);

  // Signing up also signs in, a moment before it is done.
  const isMember = signUp.stage === "done" || (isSignedIn && signUp.stage === "untried");
  if (!isMember) return <VisitorPetition {...{ issue, signUp, onSigned, onNextVisitor }} />;
  return (
    <Suspense fallback={<Loading />}>
      <MemberPetition {...{ issue, hasSigned, onSigned }} />
    </Suspense>
  );
}

/** A signature, then an account, then invitations to friends. */
export function PetitionWidget(issue: PetitionIssue) {
  const [visitor, setVisitor] = useState(0);
  return (
    <div className="panel grid grid-cols-1 gap-5 p-5 sm:p-8">
      <Petition
        key={`${issue.issueId} ${visitor}`}
        issue={issue}
        onNextVisitor={() => setVisitor(visitor + 1)}
      />
    </div>
  );
}
