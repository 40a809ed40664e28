import { useNavigate } from "react-router-dom";
import { Button } from "#ui/button.tsx";
import { Loading } from "#ui/loading.tsx";
import { Notice } from "#ui/notice.tsx";
import { QueryError } from "#widgets/forms/query-error.tsx";
import { useSession } from "#workspace/session/session.ts";
import { useSignOut } from "#workspace/session/use-sign-out.tsx";
import { useVerification } from "./calls.ts";
import { ChangeEmail } from "./change-email.tsx";
import { ResendVerification } from "./resend-verification.tsx";
import { VerifyByCode } from "./verify-by-code.tsx";

function SignOutButton({ userId }: { userId: string }) {
  const navigate = useNavigate();
  const { signOut, question } = useSignOut(userId, () => navigate("/auth", { replace: true }));
  return (
    <>
      <Button variant="quiet" onClick={signOut}>
        Sign Out
      </Button>
      {question}
    </>
  );
}

/** All that the signed-in person needs to verify their address, or word that they have. */
export function VerificationNotice() {
  const session = useSession();
  const status = useVerification(session?.userId);
  if (session === null) return null;
  if (!session || status.isPending) return <Loading />;
  if (!status.data) return <QueryError title="We could not check your address" query={status} />;
  if (status.data.email_verified) {
    return <Notice tone="good">Your e-mail address is verified.</Notice>;
  }

  const { userId } = session;
  const { email } = status.data;
  return (
    <div className="grid grid-cols-1 gap-3">
      <p>
        Look for our e-mail to <strong>{email}</strong>. Open its link, or type its six digits here.
        If you cannot find it, look among your spam.
      </p>
      <VerifyByCode key={email} userId={userId} />
      <ResendVerification />
      <ChangeEmail label="Wrong address? Change it" {...{ userId, email }} isVerified={false} />
      <SignOutButton userId={userId} />
    </div>
  );
}
