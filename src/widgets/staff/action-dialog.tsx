import type { ReactNode } from "react";
import type { Call } from "#backend/calls.ts";
import { Button } from "#ui/button.tsx";
import { Dialog } from "#ui/dialog.tsx";
import { useToast } from "#ui/toast.tsx";
import type { Toast } from "#ui/toast-queue.ts";
import { WriteError } from "#widgets/forms/write-error.tsx";
import { useServerAction } from "#workspace/use-server.ts";

type ActionDialogProps = {
  title: string;
  description: string;
  confirm: string;
  /** For where "Cancel" would be misread. */
  keep?: string;
  variant?: "primary" | "danger";
  isWide?: boolean;
  /** Lets Enter confirm. Not where Enter in a search box could. */
  isForm?: boolean;
  /** The key of the queries that it outdates. */
  changes: string;
  /** Null while something is still to be chosen. */
  call: Call<unknown> | null;
  done(answer: unknown): Toast;
  onClose(): void;
  children?: ReactNode;
};

/** Asks before a change on the server, and stays open with the reason if it is refused. */
export function ActionDialog(props: ActionDialogProps) {
  const {
    confirm,
    keep = "Cancel",
    variant = "primary",
    isForm,
    changes,
    call,
    done,
    ...dialog
  } = props;
  const action = useServerAction(changes);
  const toast = useToast();

  function onSuccess(answer: unknown) {
    toast(done(answer));
    dialog.onClose();
  }
  const act = () => call && action.mutate(call, { onSuccess });

  return (
    <Dialog
      {...dialog}
      onSubmit={isForm ? act : undefined}
      actions={
        <>
          <WriteError title="Not done" error={action.error?.message ?? null} className="w-full" />
          <Button onClick={dialog.onClose}>{keep}</Button>
          <Button
            {...(isForm ? { type: "submit" } : { onClick: act })}
            variant={variant}
            disabled={!call || action.isPending}
          >
            {confirm}
          </Button>
        </>
      }
    />
  );
}
