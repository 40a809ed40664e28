import { useState } from "react";
import { Link } from "react-router-dom";
import { plural, tidyLine } from "#domain/formats/text.ts";
import { Button } from "#ui/button.tsx";
import { Checkbox } from "#ui/checkbox.tsx";
import { ConfirmDialog } from "#ui/confirm-dialog.tsx";
import { Dialog } from "#ui/dialog.tsx";
import { TextField } from "#ui/field.tsx";
import { Loading } from "#ui/loading.tsx";
import { useToast } from "#ui/toast.tsx";
import { WriteError } from "#widgets/forms/write-error.tsx";
import { useServerAction } from "#workspace/use-server.ts";
import { CONTACTS, erasePerson, useErasurePreview } from "./calls.ts";
import { addressesIn } from "./erasure.ts";
import { ErasurePreview } from "./erasure-preview.tsx";

export function EraseDialog({
  addresses: given = "",
  onClose,
}: {
  addresses?: string;
  onClose(): void;
}) {
  const [typed, setTyped] = useState(given);
  // Each look-up has an id, so that none is answered from the cache.
  const [lookedUp, setLookedUp] = useState<{ text: string; id: string } | null>(null);
  const [spared, setSpared] = useState<string[]>([]);
  const [optOut, setOptOut] = useState(true);
  const [isConfirming, setIsConfirming] = useState(false);
  const action = useServerAction(CONTACTS);
  const toast = useToast();

  // Only what stands in the field, and has been previewed, can be erased.
  const isAsked = typed === lookedUp?.text;
  const addresses = addressesIn(tidyLine(typed));
  const preview = useErasurePreview(lookedUp?.id, addresses, isAsked);
  const held = isAsked && preview.isSuccess ? preview.data : null;
  const chosen = held?.records.filter(({ id }) => !spared.includes(id)) ?? [];

  function lookUp(text: string) {
    setTyped(text);
    setLookedUp({ text, id: crypto.randomUUID() });
  }

  function erase() {
    setIsConfirming(false);
    action.mutate(erasePerson({ addresses, spared, optOut }), {
      onSuccess() {
        toast({ title: "Erased", description: "Each phone forgets them at its next sync." });
        onClose();
      },
    });
  }

  return (
    <Dialog
      title="Erase a person"
      description="For someone who has asked the campaign to forget them."
      onClose={onClose}
      onSubmit={() => lookUp(typed)}
      actions={
        <>
          <WriteError
            title="Could not erase"
            error={action.error?.message ?? null}
            className="w-full"
          />
          <Button onClick={onClose}>Cancel</Button>
          <Button
            variant="danger"
            disabled={!held || preview.isFetching || action.isPending}
            onClick={() => setIsConfirming(true)}
          >
            Erase
          </Button>
        </>
      }
    >
      <TextField
        label="Their e-mail or phone"
        autoComplete="off"
        value={typed}
        onChange={setTyped}
        error={isAsked ? preview.error?.message : undefined}
        hint={
          <p className="mt-1 text-muted text-sm">
            Put commas between several. The voter list is apart:{" "}
            <Link to="/admin/doors/do-not-walk?erase" className="underline">
              erase a voter
            </Link>
            .
          </p>
        }
      />
      <Button type="submit">Look up</Button>
      {preview.isLoading && <Loading />}
      {held && (
        <>
          <ErasurePreview
            held={held}
            asked={addresses}
            spared={spared}
            onSpared={setSpared}
            onAddress={(address) => lookUp([...addresses, address].join(", "))}
          />
          <Checkbox
            label="Never write to them again"
            description="Keeps what you typed above on the opt-out list, for anyone who shares it too."
            className="border-line border-t pt-3"
            checked={optOut}
            onChange={setOptOut}
          />
        </>
      )}
      {isConfirming && (
        <ConfirmDialog
          title={`Erase ${plural(chosen.length, "record")}?`}
          description={`History, consent and messages go too, for ${addresses.join(", ")}.
            This cannot be undone.`}
          confirm="Erase for good"
          onConfirm={erase}
          onClose={() => setIsConfirming(false)}
        />
      )}
    </Dialog>
  );
}
