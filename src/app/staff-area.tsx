import { Suspense } from "react";
import { Navigate } from "react-router-dom";
import { canOnOwnGround } from "#domain/accounts/permissions.ts";
import { CodePage } from "#features/field/sign-in-code/code-page.tsx";
import { Loading } from "#ui/loading.tsx";
import { useProfile } from "#workspace/workspace.ts";
import { lazyPart } from "./lazy-part.ts";

/** A piece of its own, so that a volunteer's phone never has to read it. */
const StaffApp = lazyPart(() => import("./staff-app.tsx"), "StaffApp");

export function StaffArea() {
  const profile = useProfile();
  if (!profile) return <Loading />;
  if (!canOnOwnGround(profile, "command_center.open")) return <Navigate to="/dashboard" replace />;
  if (profile.needs_code) return <CodePage />;
  return (
    <Suspense fallback={<Loading />}>
      <StaffApp />
    </Suspense>
  );
}
