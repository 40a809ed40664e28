import { type ReactNode, useState } from "react";
import { PhoneDatabase } from "#store/database.ts";
import { describeUnsentWork } from "#store/sync-queries.ts";
import { ConfirmDialog } from "#ui/confirm-dialog.tsx";
import { useToast } from "#ui/toast.tsx";
import { endSession } from "./session.ts";

const WHAT_BECOMES_OF_IT =
  "Your work stays here, hidden from anyone else who signs in, " +
  "and cannot be sent until you sign in on this device again.";

/** With unsent work on the device, `signOut` first asks `question`, which the caller renders. */
export function useSignOut(
  userId: string,
  onLeft?: () => void,
): { signOut(): Promise<void>; question: ReactNode } {
  const [unsent, setUnsent] = useState<string | null>(null);
  const toast = useToast();

  function leave() {
    endSession().then(onLeft, () =>
      toast({
        tone: "alert",
        title: "You are still signed in",
        description: "This phone's storage did not respond. Try again.",
      }),
    );
  }

  async function signOut() {
    const db = new PhoneDatabase(userId);
    const work = await describeUnsentWork(db).finally(() => db.close());
    if (work) setUnsent(work);
    else leave();
  }

  const question = unsent && (
    <ConfirmDialog
      title="Log out with unsent work?"
      description={`This device holds ${unsent}. ${WHAT_BECOMES_OF_IT}`}
      confirm="Log out anyway"
      onConfirm={leave}
      onClose={() => setUnsent(null)}
    />
  );
  return { signOut, question };
}
