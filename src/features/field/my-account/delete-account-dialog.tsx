import { useMutation } from "@tanstack/react-query";
import { useState } from "react";
import { useNavigate } from "react-router-dom";
import { describeUnsentWork } from "#store/sync-queries.ts";
import { Button } from "#ui/button.tsx";
import { Checkbox } from "#ui/checkbox.tsx";
import { Dialog } from "#ui/dialog.tsx";
import { Notice } from "#ui/notice.tsx";
import { useToast } from "#ui/toast.tsx";
import { endSession } from "#workspace/session/session.ts";
import { usePhoneQuery, useWorkspace } from "#workspace/workspace.ts";
import { deleteMyAccount } from "./calls.ts";

const WHAT_GOES =
  "Your account, your photo and your personal contacts are deleted, and this device is cleared. " +
  "The people whom you signed up at events stay with the campaign's staff, " +
  "and so do your visits to doors, without your name.";

export function DeleteAccountDialog({ onClose }: { onClose(): void }) {
  const { session, db } = useWorkspace();
  const unsent = usePhoneQuery(describeUnsentWork);
  const [isSure, setIsSure] = useState(false);
  const navigate = useNavigate();
  const toast = useToast();

  async function deleteAccount() {
    await deleteMyAccount(session.userId);
    await endSession();
    // Signing out keeps unsent work for its owner's return, and there will be none.
    await db.delete();
    navigate("/", { replace: true });
    toast({ title: "Your account has been deleted" });
  }

  const deleting = useMutation({ mutationFn: deleteAccount });

  return (
    <Dialog
      title="Delete your account?"
      description={WHAT_GOES}
      onClose={onClose}
      actions={
        <>
          <Button onClick={onClose}>Cancel</Button>
          <Button
            variant="danger"
            disabled={!isSure || deleting.isPending}
            onClick={() => deleting.mutate()}
          >
            Delete for good
          </Button>
        </>
      }
    >
      {unsent && (
        <Notice tone="waiting">
          This device holds {unsent}, which the campaign will never receive.
        </Notice>
      )}
      <Checkbox label="I know that this cannot be undone" checked={isSure} onChange={setIsSure} />
      {deleting.error && <Notice tone="alert">{deleting.error.message}</Notice>}
    </Dialog>
  );
}
