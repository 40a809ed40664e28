import { useQueryClient } from "@tanstack/react-query";
import { useState } from "react";
import { tidyLine } from "#domain/formats/text.ts";
import { addressesIn, type HeldPerson, personsIn, surelyMeant } from "#domain/people/erasure.ts";
import { Button } from "#ui/button.tsx";
import { Checkbox } from "#ui/checkbox.tsx";
import { ConfirmDialog } from "#ui/confirm-dialog.tsx";
import { Dialog } from "#ui/dialog.tsx";
import { TextField } from "#ui/field.tsx";
import { Loading } from "#ui/loading.tsx";
import { useToast } from "#ui/toast.tsx";
import { QueryError } from "#widgets/forms/query-error.tsx";
import { WriteError } from "#widgets/forms/write-error.tsx";
import { useServerAction } from "#workspace/use-server.ts";
import { type ErasureQuestion, erasePerson, useErasurePreview } from "./calls.ts";
import { ErasurePreview } from "./erasure-preview.tsx";

type ErasePersonDialogProps = {
  /** Any record of the person. Without one, the dialog asks for their addresses. */
  recordId?: string;
  onErased?(): void;
  onClose(): void;
};

function questionOf(recordId: string | undefined, typed = ""): ErasureQuestion {
  return {
    lookUpId: crypto.randomUUID(),
    addresses: addressesIn(tidyLine(typed)),
    recordIds: recordId ? [recordId] : [],
  };
}

function whom(persons: HeldPerson[]): string {
  const names = [...new Set(persons.flatMap(({ name }) => name ?? []))];
  return new Intl.ListFormat("en-US").format(names) || "what is held under this address";
}

export function ErasePersonDialog({ recordId, onErased, onClose }: ErasePersonDialogProps) {
  const [typed, setTyped] = useState("");
  const [question, setQuestion] = useState(() => (recordId ? questionOf(recordId) : null));
  const [ticked, setTicked] = useState<string[] | null>(null);
  const [optOut, setOptOut] = useState(true);
  const [isConfirming, setIsConfirming] = useState(false);
  const action = useServerAction("erased");
  const queryClient = useQueryClient();
  const toast = useToast();

  const preview = useErasurePreview(question);
  const held = preview.isSuccess ? preview.data : null;
  const persons = held ? personsIn(held) : [];
  const chosen = ticked ?? surelyMeant(persons);
  const erased = held?.records.filter(({ person_id }) => chosen.includes(person_id)) ?? [];
  const isReady = held && !preview.isFetching && (erased.length > 0 || persons.length === 0);

  // Only what stands in the field, and has been previewed, can be erased.
  function retype(text: string) {
    setTyped(text);
    setQuestion(null);
    setTicked(null);
  }

  function erase() {
    setIsConfirming(false);
    const spared = held?.records.filter((record) => !erased.includes(record)) ?? [];
    action.mutate(erasePerson({ addresses: question?.addresses ?? [], erased, spared, optOut }), {
      onSuccess(contactsLeft) {
        const rest = contactsLeft
          ? " The server is still clearing away their contacts, as Accounts shows."
          : "";
        toast({ title: "Erased", description: `Each phone forgets them at its next sync.${rest}` });
        onClose();
        onErased?.();
        // Any list may have named them.
        void queryClient.resetQueries({ predicate: ({ queryKey }) => queryKey[0] !== "erasure" });
      },
    });
  }

  return (
    <Dialog
      title="Erase a person"
      description="For someone who has asked the campaign to forget them."
      onClose={onClose}
      onSubmit={recordId ? undefined : () => setQuestion(questionOf(undefined, typed))}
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
            disabled={!isReady || action.isPending}
            onClick={() => setIsConfirming(true)}
          >
            Erase
          </Button>
        </>
      }
    >
      {recordId ? (
        preview.isError && <QueryError title="Failed to load what is held" query={preview} />
      ) : (
        <>
          <TextField
            label="Their e-mail or phone"
            autoComplete="off"
            value={typed}
            onChange={retype}
            error={preview.error?.message}
            hint={
              <p className="mt-1 text-muted text-sm">
                Put commas between several. To go by name, search for them and erase from their
                page.
              </p>
            }
          />
          <Button type="submit">Look up</Button>
        </>
      )}
      {preview.isLoading && <Loading />}
      {held && (
        <>
          <ErasurePreview {...{ held, persons, chosen }} onChosen={setTicked} />
          <Checkbox
            label="Never write to them again"
            description={
              recordId
                ? "Keeps their e-mail and number on the opt-out list, unless someone else shares it."
                : "Keeps what you typed above on the opt-out list, for anyone who shares it too."
            }
            className="border-line border-t pt-3"
            checked={optOut}
            onChange={setOptOut}
          />
        </>
      )}
      {isConfirming && (
        <ConfirmDialog
          title={`Erase ${whom(persons.filter(({ id }) => chosen.includes(id)))}?`}
          description="Their visits, notes, consent and messages go too. An opt-out and a Do Not Walk
            are kept, and no import brings a voter back. This cannot be undone."
          confirm="Erase for good"
          onConfirm={erase}
          onClose={() => setIsConfirming(false)}
        />
      )}
    </Dialog>
  );
}
