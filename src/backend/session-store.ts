import { Dexie, type DexieOptions, type Table } from "dexie";
import { watchedIndexedDb } from "#browser/indexed-db.ts";
import { reopening } from "#browser/reopening.ts";
import type { BoothLock } from "#domain/booth/lock.ts";
import { ONLY } from "#domain/sync/records.ts";

export type Tokens = {
  access: string;
  refresh: string;
  /** By this phone's clock, so that a wrong clock is wrong on both sides of the sum. */
  receivedAt: number;
  lifetimeMs: number;
};

export type Session = {
  userId: string;
  email: string;
  /** For the header, until the profile has synced. */
  initials?: string;
  /** On a shared device, the mark of the one tab that may use this session. */
  sharedTab: string | null;
  /** Null once the server has ended the session. The person keeps their data meanwhile. */
  tokens: Tokens | null;
};

/** As Auth grants it. */
export type NewSession = Pick<Session, "userId" | "email" | "initials"> & { tokens: Tokens };

/** Who is signed in on this device. In IndexedDB, which unlike localStorage outlives a kill. */
export class SessionStore extends Dexie {
  /** Null after signing out, so that no row at all means a new or cleared device. */
  declare session: Table<Session | null, number>;
  /** People who have signed out, until their data has been cleared. */
  declare departed: Table<{ userId: string }, string>;
  /** It lasts no longer than the session that it guards. */
  declare booth: Table<BoothLock, number>;

  constructor(options: DexieOptions = {}) {
    super("porchlight", {
      indexedDB: watchedIndexedDb(),
      ...options,
      addons: [reopening],
      chromeTransactionDurability: "strict",
      cache: "disabled",
    });
    this.version(1).stores({ session: "", departed: "userId", booth: "" });
  }

  async current(): Promise<Session | null> {
    return (await this.session.get(ONLY)) ?? null;
  }

  /** Signs one person in, or with null nobody, and returns the session that this ends. */
  replace(next: Session | null): Promise<Session | null> {
    return this.transaction("rw", this.session, this.departed, this.booth, async () => {
      const previous = await this.current();
      if (previous && previous.userId !== next?.userId) {
        await this.departed.put({ userId: previous.userId });
      }
      // Signing in again from some other page is no way round the lock.
      if (previous?.userId !== next?.userId) await this.booth.clear();
      await this.session.put(next, ONLY);
      return previous;
    });
  }

  /** Does nothing if the session is no longer theirs. */
  replaceAddress(userId: string, email: string): Promise<void> {
    return this.transaction("rw", this.session, async () => {
      const session = await this.current();
      if (session?.userId === userId) await this.session.put({ ...session, email }, ONLY);
    });
  }

  /** Does nothing if the session has changed hands since `spent` was read. */
  replaceTokens(spent: Tokens, tokens: Tokens | null): Promise<void> {
    return this.transaction("rw", this.session, async () => {
      const session = await this.current();
      if (session?.tokens?.refresh === spent.refresh) {
        await this.session.put({ ...session, tokens }, ONLY);
      }
    });
  }
}
