import { useEffect } from "react";
import { Link, useLocation } from "react-router-dom";
import { Button } from "#ui/button.tsx";
import { Notice } from "#ui/notice.tsx";
import { useCanOnOwnGround } from "#workspace/use-can.ts";
import { useProfile, useSyncSummary, useWorkspace } from "#workspace/workspace.ts";
import { useIsDeviceKnown } from "./calls.ts";

/** The page that asks for the code, and those that need none and have no room to spare. */
const QUIET_PAGES = /^\/(admin|calls|capture|doors)\b/;

function UnlessDeviceIsKnown() {
  const { syncNow } = useWorkspace();
  const needsCode = useProfile()?.needs_code;
  const isKnown = useIsDeviceKnown().data;
  const isUnwanted = QUIET_PAGES.test(useLocation().pathname);
  const phoneIsBehind = needsCode && isKnown;
  useEffect(() => void (phoneIsBehind && syncNow()), [phoneIsBehind, syncNow]);

  if (!needsCode || isKnown !== false || isUnwanted) return null;
  return (
    <Notice
      tone="waiting"
      className="mb-3"
      action={
        <Button asChild variant="quiet" className="underline">
          <Link to="/admin">Get a code</Link>
        </Button>
      }
    >
      The Command Center needs a code on this device.
    </Notice>
  );
}

/** It asks and does not redirect, since capture and doors need no code. */
export function CodeNotice() {
  const takesCode = useCanOnOwnGround("command_center.open");
  const hasEnded = useSyncSummary()?.problem === "signed-out";
  return takesCode && !hasEnded ? <UnlessDeviceIsKnown /> : null;
}
