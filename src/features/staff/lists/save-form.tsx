import { type FormEvent, useState } from "react";
import { useNavigate } from "react-router-dom";
import { characterCount, isBlank, tidyLine } from "#domain/formats/text.ts";
import { hasIgnoredParts } from "#domain/lists/group.ts";
import { LONGEST_NAME } from "#domain/lists/saved-list.ts";
import { Button } from "#ui/button.tsx";
import { ConfirmDialog } from "#ui/confirm-dialog.tsx";
import { TextField } from "#ui/field.tsx";
import { useToast } from "#ui/toast.tsx";
import { WriteError } from "#widgets/forms/write-error.tsx";
import type { useServerAction } from "#workspace/use-server.ts";
import { saveList } from "./calls.ts";
import { listPath } from "./lists-path.ts";
import type { ListDraft } from "./use-list-draft.ts";

type SaveFormProps = { draft: ListDraft; action: ReturnType<typeof useServerAction> };

function problemWith(name: string): string | undefined {
  if (isBlank(name)) return "Give the list a name.";
  if (characterCount(name) > LONGEST_NAME) return `A name has at most ${LONGEST_NAME} characters.`;
}

export function SaveForm({ draft, action }: SaveFormProps) {
  const [isTried, setIsTried] = useState(false);
  const [isDiscarding, setIsDiscarding] = useState(false);
  const navigate = useNavigate();
  const toast = useToast();
  const name = tidyLine(draft.name);
  const nameProblem = problemWith(name);
  // Saved without it, the list would reach more people than was meant.
  const isUnfinished = draft.isRefiltered && hasIgnoredParts(draft.group);
  const failure =
    isTried && isUnfinished ? "Finish or remove what is marked as ignored." : action.error?.message;

  function startOver() {
    draft.discard();
    action.reset();
    setIsTried(false);
    setIsDiscarding(false);
  }

  function save(event: FormEvent) {
    event.preventDefault();
    setIsTried(true);
    if (nameProblem || isUnfinished) return;
    function onSuccess() {
      startOver();
      toast({ title: "List saved" });
      void navigate(listPath(draft.id), { replace: true });
      // What can be done with it now is at the top.
      window.scrollTo(0, 0);
    }
    action.mutate(saveList(draft.id, { name, filter: draft.filter }, draft.seen), { onSuccess });
  }

  return (
    <>
      <form noValidate onSubmit={save} className="grid grid-cols-1 gap-3 border-line border-t pt-4">
        <div className="flex flex-wrap items-start gap-2">
          <TextField
            label="Name"
            autoComplete="off"
            className="min-w-0 grow-9 basis-56"
            value={draft.name}
            error={isTried ? nameProblem : undefined}
            onChange={(typed) => draft.change({ name: typed })}
          />
          {(draft.isChanged || !draft.stored) && (
            <div className="flex grow gap-2 *:grow sm:mt-7">
              {draft.isChanged && <Button onClick={() => setIsDiscarding(true)}>Discard</Button>}
              <Button type="submit" variant="primary" disabled={draft.isOvertaken}>
                {action.isPending ? "Saving..." : "Save List"}
              </Button>
            </div>
          )}
        </div>
        <WriteError title="Not saved" error={failure ?? null} />
      </form>
      {isDiscarding && (
        <ConfirmDialog
          title="Discard your changes?"
          description="They have not been saved."
          confirm="Discard"
          keep="Keep Editing"
          onConfirm={startOver}
          onClose={() => setIsDiscarding(false)}
        />
      )}
    </>
  );
}
