import { useState } from "react";
import type { Tables } from "#backend/database-types.ts";
import { tidyLine } from "#domain/formats/text.ts";
import { TextField } from "#ui/field.tsx";
import { ActionDialog } from "#widgets/staff/action-dialog.tsx";
import { PrecinctSelect } from "#widgets/staff/precinct-select.tsx";
import { CONTACTS } from "./calls.ts";

export type Unplaced = Pick<
  Tables<"supporter_contacts">,
  "id" | "contact_name" | "address" | "zip_code" | "placement" | "precinct_id"
>;

type PlaceDialogProps = { contact: Unplaced; onClose(): void };

export function AddressDialog({ contact, onClose }: PlaceDialogProps) {
  const [typed, setTyped] = useState(contact.address ?? "");
  const correction = { target_contact_id: contact.id, new_address: tidyLine(typed) };
  const isChanged = correction.new_address !== (contact.address ?? "");
  return (
    <ActionDialog
      isForm
      changes={CONTACTS}
      title="Correct the address"
      description={`Where ${contact.contact_name} lives: the street, the town and the ZIP code.`}
      confirm="Save"
      call={isChanged ? (client) => client.rpc("correct_contact_address", correction) : null}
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
  const choice = precinctId && { target_contact_id: contact.id, target_precinct_id: precinctId };
  return (
    <ActionDialog
      isForm
      changes={CONTACTS}
      title="Choose the precinct"
      description={`For ${contact.contact_name}, at ${contact.address ?? contact.zip_code}.
        It holds until their address changes.`}
      confirm="Save"
      call={choice ? (client) => client.rpc("choose_contact_precinct", choice) : null}
      done={() => ({ title: `${contact.contact_name} is placed` })}
      onClose={onClose}
    >
      <PrecinctSelect none="Choose one" value={precinctId} onChange={setPrecinctId} />
    </ActionDialog>
  );
}
