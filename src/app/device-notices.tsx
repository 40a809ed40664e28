import { UpdateNotice } from "#features/field/install/update-notice.tsx";
import { CodeNotice } from "#features/field/sign-in-code/code-notice.tsx";
import { LockedNotice } from "#features/field/sync-status/locked-notice.tsx";
import { SignInAgain } from "#features/field/sync-status/sign-in-again.tsx";
import { useStanding } from "#workspace/workspace.ts";

/** What this device needs from its owner, above any signed-in page. */
export function DeviceNotices() {
  const standing = useStanding();
  return (
    <>
      <SignInAgain />
      <CodeNotice />
      <UpdateNotice />
      {standing === "locked" && <LockedNotice />}
    </>
  );
}
