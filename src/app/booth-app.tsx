import { useEffect } from "react";
import { Navigate, useLocation } from "react-router-dom";
import { setBoothHint } from "#backend/booth-hint.ts";
import type { BoothLock } from "#domain/booth/lock.ts";
import { ClosedBooth } from "#features/field/booth/closed-booth.tsx";
import { Kiosk } from "#features/field/booth/kiosk.tsx";
import { LentPhone } from "#features/field/booth/lent-phone.tsx";
import { CaptureForm } from "#features/field/capture/capture-form.tsx";
import { useAskBeforeLeavingWork } from "#features/field/header-menu/unsent-work.ts";
import { useDeviceState } from "#workspace/session/session.ts";
import { useStanding } from "#workspace/workspace.ts";
import { WorkspaceProvider } from "./signed-in.tsx";

function Booth({ booth }: { booth: BoothLock }) {
  useAskBeforeLeavingWork({ isAtBooth: true });
  if (useStanding() === "deactivated") return <ClosedBooth />;
  if (booth.mode === "kiosk") return <Kiosk event={booth.event} />;
  return <LentPhone booth={booth} Capture={CaptureForm} />;
}

/** All that a locked device shows, at any address. Its owner's workspace syncs on behind it. */
export function BoothApp() {
  const { session, booth } = useDeviceState() ?? {};
  const { pathname, search } = useLocation();
  const isUnlocked = booth === null;
  useEffect(() => void (isUnlocked && setBoothHint(false)), [isUnlocked]);

  if (!booth) return null;
  // Or unlocking would follow whatever link a stranger had typed.
  if (pathname + search !== "/capture") return <Navigate to="/capture" replace />;
  // A shared device's session is in another tab.
  if (!session) return <ClosedBooth />;

  const { userId, email, sharedTab } = session;
  return (
    <WorkspaceProvider key={userId} {...{ userId, email, sharedTab }}>
      <Booth booth={booth} />
    </WorkspaceProvider>
  );
}
