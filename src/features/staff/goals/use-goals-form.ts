import type { Call } from "#backend/calls.ts";
import type { DraftKey } from "#domain/forms/drafts.ts";
import {
  areSame,
  asTyped,
  type CheckedNumbers,
  mineOverTheirs,
  type Numbers,
  type TypedNumbers,
} from "#domain/report/goal-forms.ts";
import { useCheckedForm } from "#widgets/forms/use-checked-form.ts";
import { GOALS } from "#widgets/report/calls.ts";
import { useDraft } from "#workspace/use-draft.ts";
import { useServerAction } from "#workspace/use-server.ts";

type Editing = {
  key: DraftKey;
  stored: Numbers;
  check(typed: TypedNumbers): CheckedNumbers;
  save(wanted: Numbers, seen: Numbers): Call<unknown>;
  onSaved(): void;
};

/** What is typed stays on this device until it is saved, with the goals that it was typed over. */
export function useGoalsForm({ key, stored, check, save, onSaved }: Editing) {
  const draft = useDraft<{ typed: TypedNumbers; seen: Numbers }>(key);
  const saving = useServerAction(GOALS);
  const { typed, seen } = draft.value ?? { typed: asTyped(stored), seen: stored };
  const checked = check(typed);
  const { errors, submit } = useCheckedForm(checked);
  const isChanged = !checked.ok || !areSame(checked.value, stored);

  function discard(): void {
    draft.change(null);
    saving.reset();
  }

  return {
    typed,
    errors,
    isChanged,
    isBusy: saving.isPending || draft.value === undefined,
    error: saving.error?.message ?? null,
    /** The names of the goals that a colleague has saved since the typing began. */
    overtaken: Object.keys({ ...seen, ...stored }).filter(
      (name) => isChanged && seen[name] !== stored[name],
    ),
    discard,
    // With nothing unsaved there is nothing to overtake, as after a save whose reply was lost.
    change: (next: TypedNumbers) => draft.change({ typed: next, seen: isChanged ? seen : stored }),

    settle(isMineKept: boolean): void {
      const mine = { typed: mineOverTheirs(typed, seen, stored), seen: stored };
      draft.change(isMineKept ? mine : null);
      saving.reset();
    },

    submit(form: HTMLFormElement): void {
      const wanted = !saving.isPending && submit(form);
      if (!wanted) return;
      saving.mutate(save(wanted, seen), {
        onSuccess() {
          draft.change(null);
          onSaved();
        },
      });
    },
  };
}

export type GoalsForm = ReturnType<typeof useGoalsForm>;
