import { useSyncSummary } from "#workspace/workspace.ts";

/** Why a quiz may be missing from this phone. With neither, the campaign does not offer it. */
export function useArrival(): { isAwaited: boolean; hasFailed: boolean } {
  const summary = useSyncSummary();
  const hasFailed = Boolean(summary?.problem);
  return { isAwaited: !hasFailed && !summary?.lastSyncedAt, hasFailed };
}
