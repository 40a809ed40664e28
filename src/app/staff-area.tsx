import { Suspense } from "react";
import { Navigate } from "react-router-dom";
import { Loading } from "#ui/loading.tsx";
import { useCan } from "#workspace/use-can.ts";
import { lazyPart } from "./lazy-part.ts";

/** A piece of its own, so that a volunteer's phone never has to read it. */
const StaffApp = lazyPart(() => import("./staff-app.tsx"), "StaffApp");

export function StaffArea() {
  const mayOpen = useCan("command_center.open");
  if (mayOpen === undefined) return <Loading />;
  if (!mayOpen) return <Navigate to="/dashboard" replace />;
  return (
    <Suspense fallback={<Loading />}>
      <StaffApp />
    </Suspense>
  );
}
