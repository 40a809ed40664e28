import { useState } from "react";
import { tidyLine } from "#domain/formats/text.ts";
import { TextField } from "#ui/field.tsx";
import { ActionDialog } from "#widgets/staff/action-dialog.tsx";
import { PrecinctSelect } from "#widgets/staff/precinct-select.tsx";
import { CONTACTS, choosePrecinct, correctAddress, type Unplaced } from "./calls.ts";

type PlaceDialogProps = { contact: Unplaced; onClose(): void };

export function AddressDialog({ contact, onClose }: PlaceDialogProps) {
  const [typed, setTyped] = useState(contact.address ?? "");
  const address = tidyLine(typed);
  const isChanged = address !== (contact.address ?? "");
  return (
    <ActionDialog
      isForm
      changes={CONTACTS}
      title="Correct the address"
      description={`Where ${contact.contact_name} lives: the street, the town and the ZIP code.`}
      confirm="Save"
      call={isChanged ? correctAddress(contact.id, address) : null}
      done={() => ({
        title: "Address saved",
        description: "If it cannot be placed, it comes back to this list.",
      })}
      onClose={onClose}
    >
      <TextField label="Address" autoComplete="off" value={typed} onChange={setTyped} />
    </ActionDialog>
  );
}

export function PrecinctDialog({ contact, onClose }: PlaceDialogProps) {
  const [precinctId, setPrecinctId] = useState(contact.precinct_id ?? "");
  return (
    <ActionDialog
      isForm
      changes={CONTACTS}
      title="Choose the precinct"
      description={`For ${contact.contact_name}, at ${contact.address ?? contact.zip_code}.
        It holds until their address changes.`}
      confirm="Save"
      call={precinctId ? choosePrecinct(contact.id, precinctId) : null}
      done={() => ({ title: `${contact.contact_name} is placed` })}
      onClose={onClose}
    >
      <PrecinctSelect none="Choose one" value={precinctId} onChange={setPrecinctId} />
    </ActionDialog>
  );
}
