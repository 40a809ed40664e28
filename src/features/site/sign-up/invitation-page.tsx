import { useQuery } from "@tanstack/react-query";
import { Link, Navigate, useSearchParams } from "react-router-dom";
import { campaign } from "#campaign/campaign.ts";
import { Button } from "#ui/button.tsx";
import { Loading } from "#ui/loading.tsx";
import { Notice } from "#ui/notice.tsx";
import { useAccountValues } from "#widgets/accounts/use-account-values.ts";
import { NarrowPage } from "#widgets/content/narrow-page.tsx";
import { useAccountHint } from "#workspace/session/use-account-hint.ts";
import { AccountForm } from "./account-form.tsx";
import { type Invitation, invitationQuery } from "./calls.ts";
import { CHOICES, IDENTITY, NEW_PASSWORD, WHEREABOUTS } from "./field-sets.ts";
import { SignInLink } from "./sign-in-link.tsx";
import { type SignUp, useSignUp } from "./use-sign-up.ts";
import { WORDING } from "./wording.ts";

function InvalidInvitation() {
  return (
    <NarrowPage title="Invalid Invitation" intro="This invitation link is invalid or has expired.">
      <Button asChild variant="primary" size="large">
        <Link to="/signup">Join the Campaign</Link>
      </Button>
      <SignInLink />
    </NarrowPage>
  );
}

type InvitedProps = { token: string; signUp: SignUp };

function InvitationForm({ token, signUp, invitation }: InvitedProps & { invitation: Invitation }) {
  const { inviter_first_name, inviter_last_name, first_name, email } = invitation;
  const draft = useAccountValues({ firstName: first_name ?? "", email: email ?? "" });
  const inviter = [inviter_first_name, inviter_last_name].join(" ").trim() || "A neighbor";
  return (
    <NarrowPage
      title="You're Invited!"
      intro={`${inviter} has invited you to join ${campaign.name}.`}
    >
      <AccountForm
        draft={draft}
        fields={[...IDENTITY, ...NEW_PASSWORD, ...WHEREABOUTS, ...CHOICES]}
        faults={WORDING.invitation.faults}
        action="Create account"
        isAgreement
        onSubmit={(submission) => signUp.submit(submission, { token })}
      />
      <SignInLink />
    </NarrowPage>
  );
}

function Invited({ token, signUp }: InvitedProps) {
  const { data, error, isFetching, refetch } = useQuery(invitationQuery(token));
  if (data === null) return <InvalidInvitation />;
  if (data) return <InvitationForm {...{ token, signUp }} invitation={data} />;
  return (
    <NarrowPage title="Your Invitation">
      {error && !isFetching ? (
        <>
          <Notice tone="alert">{error.message}</Notice>
          <Button onClick={() => refetch()}>Try again</Button>
        </>
      ) : (
        <Loading />
      )}
    </NarrowPage>
  );
}

export function InvitationPage() {
  const [query] = useSearchParams();
  const token = query.get("token");
  const signUp = useSignUp("invitation");
  const isSignedIn = useAccountHint() !== null;

  const quiz = query.get("quiz");
  const quizPath = quiz && `/dashboard/actions?${new URLSearchParams({ quiz })}`;

  if (signUp.stage === "done") return <Navigate to={quizPath || "/welcome"} replace />;
  if (isSignedIn && signUp.stage === "untried")
    return <Navigate to={quizPath || "/dashboard"} replace />;
  return (
    <>
      <title>{`Your invitation | ${campaign.name}`}</title>
      {token ? <Invited key={token} {...{ token, signUp }} /> : <InvalidInvitation />}
    </>
  );
}
