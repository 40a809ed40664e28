import type { TokenOptions } from "#backend/tokens.ts";
import { PhoneDatabase } from "#store/database.ts";
import { phoneEngine } from "#workspace/phone-engine.ts";
import { hasQueued } from "./has-queued.ts";

export type BackgroundOptions = TokenOptions & {
  /** Whether a page is still in view, after it has had a moment to send. */
  staysInView(): Promise<boolean>;
  storage?: ConstructorParameters<typeof PhoneDatabase>[1];
};

/** Sends the queue of whoever is signed in, and says whether the browser should try again. */
export async function sendInBackground(options: BackgroundOptions): Promise<"done" | "try-again"> {
  const isInView = await options.staysInView();
  const session = await options.sessions.current();
  // A shared device's session is its tab's alone, and ended if that was closed.
  if (!session?.tokens || session.sharedTab) return "done";

  const db = new PhoneDatabase(session.userId, options.storage);
  try {
    if (!(await hasQueued(db))) return "done";
    // The page keeps its own pace, and obeys Retry-After. It may yet be closed, though.
    if (isInView) return "try-again";

    const failure = await phoneEngine(db, { ...options, userId: session.userId }).sync();
    return failure && failure.kind !== "signed-out" && (await hasQueued(db)) ? "try-again" : "done";
  } finally {
    db.close();
  }
}
