import { useEffect, useRef, useState } from "react";
import type { Intent } from "#domain/sync/records.ts";
import { useWorkspace } from "./workspace.ts";

export type Draft<Value> = {
  /** Undefined until it has been read, and null when there is none. */
  value: Value | null | undefined;
  change(value: Value | null): void;
  /** Queues the work and deletes the draft together, so that a kill leaves one or the other. */
  commit(intents: Intent[]): Promise<void>;
};

/** What is being typed, written to the phone at every keystroke. */
export function useDraft<Value>(key: string): Draft<Value> {
  const { db, outbox } = useWorkspace();
  const [value, setValue] = useState<Value | null>();
  const isCommitting = useRef(false);

  useEffect(() => {
    let isCurrent = true;
    void db.drafts
      .get(key)
      .catch(() => null)
      .then((stored) => isCurrent && setValue((stored ?? null) as Value | null));
    return () => {
      isCurrent = false;
    };
  }, [db, key]);

  return {
    value,

    change(next) {
      // This write would land after the commit, and bring the saved person back as a draft.
      if (isCommitting.current) return;
      setValue(next);
      const written: Promise<unknown> = next ? db.drafts.put(next, key) : db.drafts.delete(key);
      // The form still holds it, and Save reports a full disk.
      written.catch(() => undefined);
    },

    async commit(intents) {
      isCommitting.current = true;
      try {
        await outbox.record(intents, () => db.drafts.delete(key));
        setValue(null);
      } finally {
        isCommitting.current = false;
      }
    },
  };
}
