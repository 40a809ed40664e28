import { useState } from "react";
import { useNavigate } from "react-router-dom";
import type { SavedList } from "#domain/lists/saved-list.ts";
import { Button } from "#ui/button.tsx";
import { Dialog } from "#ui/dialog.tsx";
import { useToast } from "#ui/toast.tsx";
import { WriteError } from "#widgets/forms/write-error.tsx";
import { LISTS } from "#widgets/lists/calls.ts";
import { ActionDialog } from "#widgets/staff/action-dialog.tsx";
import { useServerAction } from "#workspace/use-server.ts";
import { deleteList, freezeList, unfreezeList } from "./calls.ts";
import { LISTS_PATH } from "./lists-path.ts";
import { StepsProgress } from "./steps-progress.tsx";
import { useSteps } from "./use-steps.ts";

export type ListDialogProps = { list: SavedList; onClose(): void };

export function FreezeDialog({ list, onClose }: ListDialogProps) {
  // As it was on opening, so that trying again after a lost reply does not freeze it twice.
  const [seen] = useState(list);
  const steps = useSteps();
  const toast = useToast();

  function onSuccess() {
    toast({ title: "List frozen" });
    onClose();
  }

  return (
    <Dialog
      title={seen.frozen_at ? "Freeze this list again?" : "Freeze this list?"}
      description={
        seen.frozen_at
          ? "The people who match its conditions now take the place of those whom it holds."
          : "It keeps the people who match now. Nobody joins or leaves as their support or ballot changes."
      }
      onClose={() => steps.isPending || onClose()}
      actions={
        <>
          <WriteError
            title="Freezing has stopped"
            error={steps.error?.message ?? null}
            className="w-full"
          />
          {steps.isPending && <StepsProgress people={steps.people} />}
          <Button disabled={steps.isPending} onClick={onClose}>
            Cancel
          </Button>
          <Button
            variant="primary"
            disabled={steps.isPending}
            onClick={() => steps.mutate(freezeList(seen), { onSuccess })}
          >
            Freeze
          </Button>
        </>
      }
    />
  );
}

export function UnfreezeDialog({ list, onClose }: ListDialogProps) {
  return (
    <ActionDialog
      title="Make this list live?"
      description="It will follow its conditions again, and forget whom it held."
      confirm="Make Live"
      changes={LISTS}
      call={unfreezeList(list.id)}
      done={() => ({ title: "List is live" })}
      onClose={onClose}
    />
  );
}

export function DeleteDialog({ list, onClose }: ListDialogProps) {
  const action = useServerAction(LISTS);
  const navigate = useNavigate();
  const toast = useToast();

  // By promise: the list's page, and this dialog with it, is gone before a callback would be made.
  function deleted() {
    toast({ title: "List deleted" });
    void navigate(LISTS_PATH, { replace: true });
  }

  return (
    <Dialog
      title="Delete this list?"
      description={`“${list.name}” will be gone. Its people and their tags stay.`}
      onClose={onClose}
      actions={
        <>
          <WriteError
            title="Not deleted"
            error={action.error?.message ?? null}
            className="w-full"
          />
          <Button onClick={onClose}>Cancel</Button>
          <Button
            variant="danger"
            disabled={action.isPending}
            onClick={() => action.mutateAsync(deleteList(list.id)).then(deleted, () => undefined)}
          >
            Delete
          </Button>
        </>
      }
    />
  );
}
