import { type ReactNode, useState } from "react";
import { Link, Navigate, useSearchParams } from "react-router-dom";
import type { Session } from "#backend/session-store.ts";
import { awaitedCodePath } from "#browser/awaited-code.ts";
import { campaign } from "#campaign/campaign.ts";
import { sitePath } from "#domain/content/site-path.ts";
import { Button } from "#ui/button.tsx";
import { Notice } from "#ui/notice.tsx";
import { Tabs } from "#ui/tabs.tsx";
import { useAccountValues } from "#widgets/accounts/use-account-values.ts";
import { NarrowPage } from "#widgets/content/narrow-page.tsx";
import { PageMeta } from "#widgets/content/page-meta.tsx";
import { useSignInObstacle } from "#workspace/session/obstacle.ts";
import { useSession } from "#workspace/session/session.ts";
import { LoginTab } from "./login-tab.tsx";
import { ResetTab } from "./reset-tab.tsx";
import { SignUpTab } from "./sign-up-tab.tsx";
import { useLinkDetails } from "./use-link-details.ts";
import { useSignUp } from "./use-sign-up.ts";

const TABS = { login: "Login", "sign-up": "Sign Up", reset: "Reset Password" };

const TITLES = { login: "Sign in", "sign-up": "Join the campaign", reset: "Forgot your password?" };

const PURPOSE = "Sign in to your account, or make one and organize with your neighbors.";

function CodeForNewAccount() {
  return (
    <NarrowPage
      title="You are already signed in"
      intro="An invitation code works only for a new account. Log out, then open its link again."
    >
      <Button asChild variant="primary">
        <Link to="/dashboard">Go to Dashboard</Link>
      </Button>
    </NarrowPage>
  );
}

type AuthTabsProps = { session: Session | null; children?: ReactNode };

function AuthTabs({ session, children }: AuthTabsProps) {
  const [query] = useSearchParams();
  const from = sitePath(query.get("from"));
  const invitationCode = query.get("invitation_code") ?? "";
  const isInvited = ["token", "ref", "invitation_code"].some((name) => query.get(name));
  const [tab, setTab] = useState<keyof typeof TABS>(isInvited ? "sign-up" : "login");
  const draft = useAccountValues({
    email: session?.email ?? "",
    isShared: Boolean(session?.sharedTab),
    allowNameFeatured: true,
    invitationCode,
  });
  // Only what these tabs show: nobody should sign up with a phone number that they never saw.
  useLinkDetails(({ firstName = "", lastName = "", email = draft.values.email }) =>
    draft.change({ firstName, lastName, email }),
  );
  const signUp = useSignUp("auth");
  const [wasSignedIn] = useState(Boolean(session?.tokens));

  const isJoining = tab === "sign-up" && signUp.stage !== "untried";
  const destination = from ?? awaitedCodePath() ?? "/dashboard";
  if (session?.tokens && invitationCode && wasSignedIn) return <CodeForNewAccount />;
  if (session?.tokens) return <Navigate to={isJoining ? "/welcome" : destination} replace />;

  return (
    <NarrowPage title={TITLES[tab]}>
      {children}
      {session && (
        <Notice tone="waiting">
          <p>Your session has ended. Sign in again, and the work on this phone will be sent.</p>
          <p className="mt-2 text-sm">
            Account lost in a restore? Sign up again here with the same e-mail address and verify it
            to get your work back.
          </p>
        </Notice>
      )}
      <Tabs tabs={TABS} current={tab} onChange={setTab}>
        {tab === "login" && <LoginTab draft={draft} isGreeted={!from} />}
        {tab === "sign-up" && (
          <SignUpTab draft={draft} signUp={signUp} token={query.get("token") ?? undefined} />
        )}
        {tab === "reset" && <ResetTab draft={draft} />}
      </Tabs>
      <div className="-my-2 flex justify-center gap-2">
        {session && (
          <Button asChild variant="quiet">
            <Link to={destination}>Not now</Link>
          </Button>
        )}
        <Button asChild variant="quiet">
          <Link to="/">Back to Home</Link>
        </Button>
      </div>
    </NarrowPage>
  );
}

/** `children` stand above the form: on an iPhone, installing has to come before signing in. */
export function AuthPage({ children }: { children?: ReactNode }) {
  const session = useSession();
  // Once up, the form stays: storage can come back a moment before the session is read.
  const [wasObstructed, setWasObstructed] = useState(false);
  if (useSignInObstacle() && !wasObstructed) setWasObstructed(true);

  return (
    <>
      <PageMeta title={`Sign in to ${campaign.appName}`} description={PURPOSE} />
      {session === undefined && !wasObstructed ? (
        <div className="min-h-dvh">
          <NarrowPage title={TITLES.login} intro={PURPOSE}>
            <noscript>Signing in needs JavaScript.</noscript>
          </NarrowPage>
        </div>
      ) : (
        <AuthTabs session={session ?? null}>{children}</AuthTabs>
      )}
    </>
  );
}
