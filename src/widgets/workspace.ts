import { useLiveQuery } from "dexie-react-hooks";
import { createContext, use } from "react";
import type { Session } from "#backend/session-store.ts";
import type { SyncSummary } from "#domain/sync/status-words.ts";
import type { PhoneDatabase } from "#store/database.ts";
import { syncSummary } from "#store/sync-queries.ts";
import type { Outbox } from "#sync/outbox.ts";

/** All that a signed-in screen works with. It belongs to one person. */
export type Workspace = {
  session: Omit<Session, "tokens">;
  db: PhoneDatabase;
  outbox: Outbox;
  syncNow(): Promise<unknown>;
};

export const WorkspaceContext = createContext<Workspace | null>(null);

export function useWorkspace(): Workspace {
  const workspace = use(WorkspaceContext);
  if (!workspace) throw new Error("useWorkspace must be used within a signed-in route");
  return workspace;
}

/** Reads the phone's database, and again whenever any tab changes it. Undefined at first. */
export function usePhoneQuery<Result>(
  query: (db: PhoneDatabase) => Promise<Result>,
  dependencies: unknown[] = [],
): Result | undefined {
  const { db } = useWorkspace();
  return useLiveQuery(() => query(db), [db, ...dependencies]);
}

export function useSyncSummary(): SyncSummary | undefined {
  return usePhoneQuery(syncSummary);
}
