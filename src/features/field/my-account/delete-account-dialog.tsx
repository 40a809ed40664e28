import { useMutation } from "@tanstack/react-query";
import { useState } from "react";
import { useNavigate } from "react-router-dom";
import { describeUnsentWork } from "#store/sync-queries.ts";
import { Button } from "#ui/button.tsx";
import { Checkbox } from "#ui/checkbox.tsx";
import { Dialog } from "#ui/dialog.tsx";
import { TextField } from "#ui/field.tsx";
import { Notice } from "#ui/notice.tsx";
import { useToast } from "#ui/toast.tsx";
import { WriteError } from "#widgets/forms/write-error.tsx";
import { endSession } from "#workspace/session/session.ts";
import { usePhoneQuery, useProfile, useWorkspace } from "#workspace/workspace.ts";
import { deleteMyAccount } from "./calls.ts";

const WHAT_GOES =
  "Your account, your photo and your personal contacts are deleted, and this device is cleared. " +
  "The people whom you signed up at events stay with the campaign's staff, " +
  "and so do your visits to doors, without your name.";

const WHAT_STAYS_UNVERIFIED =
  "Your e-mail address is not verified, so a petition that you signed as a visitor stays. " +
  "So do other forms sent from that address. Verify it first to delete those too.";

export function DeleteAccountDialog({ onClose }: { onClose(): void }) {
  const { session, db } = useWorkspace();
  const unsent = usePhoneQuery(describeUnsentWork);
  const [isSure, setIsSure] = useState(false);
  const [password, setPassword] = useState("");
  const isUnverified = useProfile()?.email_verified === false;
  const navigate = useNavigate();
  const toast = useToast();

  async function deleteAccount() {
    const { contacts_left } = await deleteMyAccount(session.userId, password);
    await endSession();
    // Signing out keeps unsent work for its owner's return, and there will be none.
    await db.delete();
    navigate("/", { replace: true });
    toast({
      title: "Your account has been deleted",
      description: contacts_left
        ? "Your contacts will take a few more minutes to clear. You need do nothing more."
        : undefined,
    });
  }

  const deleting = useMutation({ mutationFn: deleteAccount });
  const isReady = isSure && password !== "" && !deleting.isPending;

  return (
    <Dialog
      title="Delete your account?"
      description={WHAT_GOES}
      onClose={onClose}
      onSubmit={() => isReady && deleting.mutate()}
      actions={
        <>
          <WriteError
            title="Not deleted"
            error={deleting.error?.message ?? null}
            className="w-full"
          />
          <Button onClick={onClose}>Cancel</Button>
          <Button type="submit" variant="danger" disabled={!isReady}>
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
      {isUnverified && <Notice tone="plain">{WHAT_STAYS_UNVERIFIED}</Notice>}
      <input hidden readOnly autoComplete="username" value={session.email} />
      <TextField
        label="Your password"
        type="password"
        autoComplete="current-password"
        value={password}
        onChange={setPassword}
      />
      <Checkbox label="I know that this cannot be undone" checked={isSure} onChange={setIsSure} />
    </Dialog>
  );
}
