import { Suspense } from "react";
import { Navigate } from "react-router-dom";
import { canOnOwnGround } from "#domain/accounts/permissions.ts";
import { CodePage } from "#features/field/sign-in-code/code-page.tsx";
import { Loading } from "#ui/loading.tsx";
import { useProfile, useStanding } from "#workspace/workspace.ts";
import { FieldShell } from "./field-shell.tsx";
import { lazyPart } from "./lazy-part.ts";

/** A piece of its own, so that a volunteer's phone never has to read it. */
const StaffApp = lazyPart(() => import("./staff-app.tsx"), "StaffApp");
const StaffShell = lazyPart(() => import("./staff-shell.tsx"), "StaffShell");

export function StaffArea() {
  const profile = useProfile();
  const standing = useStanding();
  // The field app's shell says why a profile has not come, or that the account is deactivated.
  if (!profile || standing === "deactivated")
    return (
      <FieldShell>
        <Loading />
      </FieldShell>
    );
  if (!canOnOwnGround(profile, "command_center.open")) return <Navigate to="/dashboard" replace />;
  if (profile.needs_code)
    return (
      <FieldShell>
        <CodePage />
      </FieldShell>
    );
  return (
    <Suspense fallback={<Loading />}>
      <StaffApp />
    </Suspense>
  );
}

/** For pages that captains share with staff and organizers: each stays in the shell that they know. */
export function ShellByRole() {
  const profile = useProfile();
  const standing = useStanding();
  // The page waits, or it would start again when its shell changed.
  if (!profile)
    return (
      <FieldShell>
        <Loading />
      </FieldShell>
    );
  if (standing === "deactivated" || !canOnOwnGround(profile, "events.manage"))
    return <FieldShell />;
  return (
    <Suspense fallback={<Loading />}>
      <StaffShell />
    </Suspense>
  );
}
