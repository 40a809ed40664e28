import { useMemo } from "react";
import { type ScriptForm, saysTheSame, toScriptForm } from "#domain/doors/script-form.ts";
import { useDraft } from "#workspace/use-draft.ts";
import { useLatestVersion } from "./calls.ts";

/** `seen` is the version that it began from, or 0. */
type Editing = ScriptForm & { seen: number };

export type ScriptDraft = ReturnType<typeof useScriptDraft>;

/** The latest version until it is touched, and from then on a draft on this device. */
export function useScriptDraft() {
  const draft = useDraft<Editing>("script");
  const query = useLatestVersion();
  const latest = query.data?.[0];
  const untouched = useMemo(
    () => ({ ...toScriptForm(latest), seen: latest?.version ?? 0 }),
    [latest],
  );
  const form = draft.value ?? untouched;
  const isAsStored = !!latest && saysTheSame(form, latest);

  return {
    query,
    latest,
    form,
    isRead: draft.value !== undefined,
    isChanged: !!draft.value,
    /** The newer version, if a colleague has saved one since this draft began. */
    overtakenBy: latest && latest.version > form.seen && !isAsStored ? latest : undefined,
    change(changes: Partial<Editing>) {
      // After a save whose answer was lost, the draft goes on from the version that it became.
      draft.change({ ...form, ...(isAsStored && { seen: latest.version }), ...changes });
    },
    discard: () => draft.change(null),
  };
}
