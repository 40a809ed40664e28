import { Dexie } from "dexie";
import { createContext, use } from "react";
import type { Session } from "#backend/session-store.ts";
import type { Activist, Profile } from "#domain/accounts/profile.ts";
import type { Standing } from "#domain/sync/lease.ts";
import type { SyncSummary } from "#domain/sync/status-words.ts";
import type { PhoneDatabase } from "#store/database.ts";
import { standing } from "#store/sync-queries.ts";
import type { Outbox } from "#sync/outbox.ts";
import { useStoredQuery } from "./use-stored-query.ts";

/** All that a signed-in screen works with. It belongs to one person. */
export type Workspace = {
  session: Omit<Session, "tokens">;
  db: PhoneDatabase;
  outbox: Outbox;
  /** Resolves with why it failed, or with nothing. */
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
  return useStoredQuery(() => query(db), [db, ...dependencies]);
}

const GIVE_WAY_MS = 60;

/** The same for what can come a moment late, so that the frame which says "Saved" goes first. */
export function useUnhurriedQuery<Result>(
  query: (db: PhoneDatabase) => Promise<Result>,
  dependencies: unknown[],
): Result | undefined {
  // Dexie's own promise, or it would lose track of what the query reads.
  const giveWay = () => new Dexie.Promise((resolve) => setTimeout(resolve, GIVE_WAY_MS));
  return usePhoneQuery((db) => giveWay().then(() => query(db)), dependencies);
}

/** Read once for the whole screen, since every save changes it. */
export const SyncSummaryContext = createContext<SyncSummary | undefined>(undefined);

export function useSyncSummary(): SyncSummary | undefined {
  return use(SyncSummaryContext);
}

export function useStanding(): Standing | undefined {
  return usePhoneQuery(standing);
}

/** The signed-in person's own records. Undefined until they have been read, and have synced. */
export function useProfile(): Profile | undefined {
  const { userId } = useWorkspace().session;
  return usePhoneQuery((db) => db.profiles.get(userId));
}

export function useActivist(): Activist | undefined {
  const { userId } = useWorkspace().session;
  return usePhoneQuery((db) => db.activists.get(userId));
}
