import { useEffect, useMemo, useRef, useState } from "react";
import { pageStay } from "#browser/page-stay.ts";
import type { DraftKey } from "#domain/forms/drafts.ts";
import type { Intent } from "#domain/sync/records.ts";
import { draftChannel } from "#store/drafts.ts";
import { isStorageFull } from "#store/storage-health.ts";
import { StoredDraft } from "#store/stored-draft.ts";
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
  const stored = useMemo(() => new StoredDraft<Value>(db, key), [db, key]);
  const otherTabs = useRef<BroadcastChannel>(null);

  useEffect(() => {
    // Told by message and not by a live query, which would empty the form when storage fails.
    const channel = draftChannel(db, key);
    channel.onmessage = ({ data }) => {
      stored.replacedBy(data);
      setValue(data);
    };
    otherTabs.current = channel;
    void stored
      .read()
      .catch(() => null)
      .then((draft) => setValue((told) => (told === undefined ? draft : told)));

    // A page behind Back hears no messages, and a later page may have saved this very draft.
    const gone = new AbortController();
    pageStay.onReturn(() => stored.read().then(setValue, console.error), gone);

    // Left open, for a commit that ends after the screen has gone.
    return () => {
      channel.onmessage = null;
      gone.abort();
    };
  }, [db, key, stored]);

  function show(next: Value | null): void {
    setValue(next);
    otherTabs.current?.postMessage(next);
  }

  return {
    value,

    change(next) {
      // This write would land after the commit, and bring the saved person back as a draft.
      if (stored.isBeingSaved) return;
      show(next);
      // The form still holds it, and the next keystroke stores it. Save reports a full disk.
      stored.write(next).catch((error) => void (isStorageFull(error) && giveUpMap()));
    },

    async commit(intents, alongside) {
      await stored.saveBy((remove) =>
        outbox.record(intents, () => Promise.all([remove(), alongside?.()])),
      );
      show(null);
    },
  };
}
