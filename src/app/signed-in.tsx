import { useQueryClient } from "@tanstack/react-query";
import { type ReactNode, useEffect, useEffectEvent, useMemo, useState } from "react";
import { Navigate, useLocation } from "react-router-dom";
import { signInPath } from "#domain/content/site-path.ts";
import { readCodeLink } from "#domain/doors/code-link.ts";
import { CodePage } from "#features/site/sign-up/code-page.tsx";
import { syncSummary } from "#store/sync-queries.ts";
import { Loading } from "#ui/loading.tsx";
import { openWorkspace } from "#workspace/open-workspace.ts";
import { useSession } from "#workspace/session/session.ts";
import {
  SyncSummaryContext,
  usePhoneQuery,
  type Workspace,
  WorkspaceContext,
} from "#workspace/workspace.ts";

function SyncSummaryProvider({ children }: { children: ReactNode }) {
  return <SyncSummaryContext value={usePhoneQuery(syncSummary)}>{children}</SyncSummaryContext>;
}

type WorkspaceProviderProps = Workspace["session"] & { children: ReactNode };

export function WorkspaceProvider({ userId, email, sharedTab, children }: WorkspaceProviderProps) {
  const queryClient = useQueryClient();
  const [opened, setOpened] = useState<Workspace>();
  // A change of address reopens nothing.
  const presentEmail = useEffectEvent(() => email);
  const workspace = useMemo(
    () => opened && { ...opened, session: { ...opened.session, email } },
    [opened, email],
  );

  useEffect(() => {
    const closing = new AbortController();
    setOpened(openWorkspace({ userId, email: presentEmail(), sharedTab }, closing.signal));
    return () => {
      closing.abort();
      queryClient.clear();
    };
  }, [userId, sharedTab, queryClient]);

  return workspace ? (
    <WorkspaceContext value={workspace}>
      <SyncSummaryProvider>{children}</SyncSummaryProvider>
    </WorkspaceContext>
  ) : (
    <Loading />
  );
}

/** Guards the protected routes. It asks the phone who is signed in, never the server. */
export function SignedIn({ children }: { children: ReactNode }) {
  const session = useSession();
  const location = useLocation();
  if (session === undefined) return <Loading />;
  const link = readCodeLink(location.pathname + location.search);
  if (link && !session?.tokens) return <CodePage link={link} knownEmail={session?.email} />;
  if (!session) return <Navigate to={signInPath(location)} replace />;

  // Keyed, so that nothing on one person's screens survives into the next person's.
  const { userId, email, sharedTab } = session;
  return (
    <WorkspaceProvider key={userId} {...{ userId, email, sharedTab }}>
      {children}
    </WorkspaceProvider>
  );
}
