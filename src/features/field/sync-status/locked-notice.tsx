import { LEASE_DAYS } from "#domain/sync/lease.ts";
import { Notice } from "#ui/notice.tsx";

export function LockedNotice() {
  return (
    <Notice tone="waiting" className="mb-3">
      <strong>Other people's contacts are locked</strong> until the next sync. It has been{" "}
      {LEASE_DAYS} days or more.
    </Notice>
  );
}
