import { Navigate } from "react-router-dom";
import { awaitedCodePath } from "#browser/awaited-code.ts";
import { Loading } from "#ui/loading.tsx";
import { useVerification } from "#widgets/accounts/calls.ts";
import { VerificationNotice } from "#widgets/accounts/verification-notice.tsx";
import { NarrowPage } from "#widgets/content/narrow-page.tsx";
import { useSession } from "#workspace/session/session.ts";

/** Waits for the address to be verified, here or anywhere. */
export function EmailConfirmationPage() {
  const session = useSession();
  const status = useVerification(session?.userId);
  if (session === undefined) return <Loading />;
  if (!session?.tokens) return <Navigate to="/auth" replace />;
  if (status.data?.email_verified)
    return <Navigate to={awaitedCodePath() ?? "/dashboard"} replace />;

  return (
    <NarrowPage title="Check Your Email">
      <title>Check Your Email</title>
      <VerificationNotice />
    </NarrowPage>
  );
}
