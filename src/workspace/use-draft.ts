import { useEffect, useRef, useState } from "react";
import type { DraftKey } from "#domain/forms/drafts.ts";
import type { Intent } from "#domain/sync/records.ts";
import { draftChannel } from "#store/drafts.ts";
import { isStorageFull } from "#store/storage-health.ts";
import { giveUpMap } from "./offline-map/offline-map.ts";
import { useWorkspace } from "./workspace.ts";

export type Draft<Value> = {
  /** Undefined until it has been read, and null when there is none. */
  value: Value | null | undefined;
  change(value: Value | null): void;
  /** Queues the work and deletes the draft together, so that a kill leaves one or the other. */
  commit(intents: Intent[], alongside?: () => Promise<unknown>): Promise<void>;
};

/**
 * What is being typed, written to the phone at every keystroke. Every tab shows the one draft,
 * so that none can save it a second time or write an old copy over it.
 */
export function useDraft<Value>(key: DraftKey): Draft<Value> {
  const { db, outbox } = useWorkspace();
  const [value, setValue] = useState<Value | null>();
  const isCommitting = useRef(false);
  const otherTabs = useRef<BroadcastChannel>(null);

  useEffect(() => {
    // Told by message and not by a live query, which would empty the form when storage fails.
    const channel = draftChannel(db, key);
    channel.onmessage = ({ data }) => setValue(data);
    otherTabs.current = channel;
    void db.drafts
      .get(key)
      .catch(() => null)
      .then((stored) =>
        setValue((told) => (told === undefined ? ((stored ?? null) as Value | null) : told)),
      );
    // Left open, for a commit that ends after the screen has gone.
    return () => {
      channel.onmessage = null;
    };
  }, [db, key]);

  function show(next: Value | null): void {
    setValue(next);
    otherTabs.current?.postMessage(next);
  }

  return {
    value,

    change(next) {
      // This write would land after the commit, and bring the saved person back as a draft.
      if (isCommitting.current) return;
      show(next);
      const written: Promise<unknown> = next ? db.drafts.put(next, key) : db.drafts.delete(key);
      // The form still holds it, and the next keystroke stores it. Save reports a full disk.
      written.catch((error) => void (isStorageFull(error) && giveUpMap()));
    },

    async commit(intents, alongside) {
      isCommitting.current = true;
      try {
        await outbox.record(intents, () => Promise.all([db.drafts.delete(key), alongside?.()]));
        show(null);
      } finally {
        isCommitting.current = false;
      }
    },
  };
}
