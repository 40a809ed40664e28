import { useRef } from "react";
import type { OrganizedEvent } from "#domain/events/organized-event.ts";
import { formOf, isSame, mineOverTheirs, type PlanForm } from "#domain/events/plan-form.ts";
import { draftKey } from "#domain/forms/drafts.ts";
import { useDraft } from "#workspace/use-draft.ts";

/** `key` is the event's id. A new event has seen no version. */
export type PlanStart = { key: string; form: PlanForm; seenVersion: string | null };

type StoredPlan = PlanStart & { seen: PlanForm };

export type PlanDraft = ReturnType<typeof usePlanDraft>;

/** The form as it is being typed, which outlasts a reload. */
export function usePlanDraft(about: string, first: PlanStart) {
  const draft = useDraft<StoredPlan>(draftKey("event", about));
  const current = draft.value ?? { ...first, seen: first.form };
  // An address lookup answers after more has been typed.
  const latest = useRef(current);
  latest.current = current;

  function store(next: StoredPlan): void {
    latest.current = next;
    const isUntouched = next.seenVersion !== null && isSame(next.form, next.seen);
    draft.change(isUntouched ? null : next);
  }

  return {
    ...current,
    isRead: draft.value !== undefined,
    isChanged: Boolean(draft.value),
    latest: () => latest.current.form,
    change(changes: Partial<PlanForm>) {
      store({ ...latest.current, form: { ...latest.current.form, ...changes } });
    },
    /** Goes on from what a colleague has saved, or from an own save whose answer was lost. */
    keepOver(saved: OrganizedEvent) {
      const seen = formOf(saved);
      const mine = current.seenVersion
        ? mineOverTheirs(current.seen, current.form, seen)
        : current.form;
      const form = { ...mine, is_weekly: mine.is_weekly && !saved.is_weekly };
      store({ key: current.key, form, seen, seenVersion: saved.version });
    },
    discard: () => draft.change(null),
  };
}
