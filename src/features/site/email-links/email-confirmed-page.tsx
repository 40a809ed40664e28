import { useEffect } from "react";
import { Link, Navigate, useNavigate } from "react-router-dom";
import type { Session } from "#backend/session-store.ts";
import { awaitedCodePath } from "#browser/awaited-code.ts";
import { campaign } from "#campaign/campaign.ts";
import { Button } from "#ui/button.tsx";
import { Loading } from "#ui/loading.tsx";
import { useLinkParameters } from "#ui/use-link-parameters.ts";
import { useVerification } from "#widgets/accounts/calls.ts";
import { ResendVerification } from "#widgets/accounts/resend-verification.tsx";
import { ADDRESS_TAKEN } from "#widgets/accounts/verify-by-code.tsx";
import { QueryError } from "#widgets/forms/query-error.tsx";
import { useSession } from "#workspace/session/session.ts";
import { Step } from "./step.tsx";
import { SubscribeAgain } from "./subscribe-again.tsx";
import { useVerificationLink } from "./use-verification-link.ts";

const DASHBOARD_AFTER_MS = 5000;

const CONFIRM = "Confirm Your Email";
const CONFIRMED = "Email Confirmed!";
const EXPIRED = "Email Link Expired";

const NOT_MOVED = {
  needs_sign_in:
    "This link works only where you are logged in. Log in with your present address, and type the e-mail's six digits in My Account.",
  taken: ADDRESS_TAKEN,
};

function DashboardLink() {
  return (
    <Button asChild variant="primary">
      <Link to="/dashboard">Go to Dashboard</Link>
    </Button>
  );
}

function OnToDashboard({ title }: { title: string }) {
  const navigate = useNavigate();
  useEffect(() => {
    const timer = setTimeout(() => navigate("/dashboard", { replace: true }), DASHBOARD_AFTER_MS);
    return () => clearTimeout(timer);
  }, [navigate]);

  return (
    <Step title={title} intro="Thank you. Your dashboard opens in five seconds.">
      <DashboardLink />
    </Step>
  );
}

function BackToLogin({ variant }: { variant: "primary" | "quiet" }) {
  return (
    <Button asChild variant={variant}>
      <Link to="/auth">Back to Login</Link>
    </Button>
  );
}

function Confirmation({ link, session }: { link: URLSearchParams; session: Session | null }) {
  const { answer, press } = useVerificationLink(link.get("token"), session);
  const status = useVerification(session?.tokens ? session.userId : undefined);

  if (answer.isLoading || status.isLoading) {
    return (
      <Step title={CONFIRM}>
        <Loading />
      </Step>
    );
  }
  if (answer.error) {
    return (
      <Step title={CONFIRM}>
        <QueryError title="Your address is not confirmed yet" query={answer} />
      </Step>
    );
  }
  if (answer.data === "needs_press") {
    return (
      <Step title={CONFIRM} intro={`Was it you who joined ${campaign.name}?`}>
        <Button variant="primary" size="large" onClick={press}>
          Confirm My Email
        </Button>
        <p className="text-muted">If it was not you, close this page and nothing will happen.</p>
      </Step>
    );
  }
  if (answer.data === "needs_sign_in" || answer.data === "taken") {
    return (
      <Step title="Your Email Has Not Changed" intro={NOT_MOVED[answer.data]}>
        <Button asChild variant="primary">
          <Link to="/account">Go to My Account</Link>
        </Button>
      </Step>
    );
  }
  const isVerified = status.data?.email_verified;
  const isBadLink = answer.data === "expired" || link.get("error_code") === "otp_expired";
  if (isVerified && isBadLink) {
    return (
      <Step
        title={EXPIRED}
        intro={`That link confirmed nothing. Your own address, ${session?.email}, is already confirmed.`}
      >
        <DashboardLink />
      </Step>
    );
  }
  const codePage = awaitedCodePath();
  if (isVerified && codePage) return <Navigate to={codePage} replace />;
  if (isVerified) {
    return <OnToDashboard title={answer.data === "verified" ? CONFIRMED : "Already Confirmed"} />;
  }
  if (answer.data === "verified") {
    return (
      <Step title={CONFIRMED} intro="Thank you. Go back to where you signed up, or log in here.">
        <BackToLogin variant="primary" />
      </Step>
    );
  }
  if (isBadLink) {
    return (
      <Step title={EXPIRED} intro="A link works for a day, or until we send a new one.">
        <ResendVerification />
        <BackToLogin variant="quiet" />
      </Step>
    );
  }
  return <Navigate to="/email-confirmation" replace />;
}

/** Where a link that proves an address leads: for an account, or to subscribe again. */
export function EmailConfirmedPage() {
  const link = useLinkParameters();
  const session = useSession();
  const subscription = link.get("subscription");
  if (subscription) return <SubscribeAgain token={subscription} />;
  return session === undefined ? <Loading /> : <Confirmation link={link} session={session} />;
}
