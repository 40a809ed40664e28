import { Link, useLocation } from "react-router-dom";
import { signInPath } from "#domain/content/site-path.ts";
import { Button } from "#ui/button.tsx";
import { Notice } from "#ui/notice.tsx";
import { useSyncSummary } from "#workspace/workspace.ts";

/** It asks and does not redirect: there may be a stranger waiting to be signed up. */
export function SignInAgain() {
  const location = useLocation();
  if (useSyncSummary()?.problem !== "signed-out") return null;
  return (
    <Notice
      tone="alert"
      className="mb-3"
      action={
        <Button asChild variant="quiet" className="underline">
          <Link to={signInPath(location)}>Sign in</Link>
        </Button>
      }
    >
      Your session has ended. Your unsent work is safe on this phone.
    </Notice>
  );
}
