import { FileUp } from "lucide-react";
import { Link } from "react-router-dom";
import { consentWording } from "#campaign/consent-wording.ts";
import { mapSettings } from "#campaign/map-settings.ts";
import {
  checkFriendForm,
  type Friend,
  type FriendForm,
  lacksRequired,
} from "#domain/contacts/friend-form.ts";
import { newContact, personally } from "#domain/mutations/add-contact.ts";
import { Button } from "#ui/button.tsx";
import { useToast } from "#ui/toast.tsx";
import { FormDialog } from "#widgets/forms/form-dialog.tsx";
import { useDraft } from "#workspace/use-draft.ts";
import { FriendFields } from "./friend-fields.tsx";

const EMPTY: FriendForm = {
  first_name: "",
  last_name: "",
  email: "",
  phone: "",
  street: "",
  city: "",
  state: mapSettings.state,
  zip: "",
  isShared: true,
};

type AddContactDialogProps = { isAskedFor: boolean; onClose(): void };

/** What was left unfinished is there when it is opened again. */
export function AddContactDialog({ isAskedFor, onClose }: AddContactDialogProps) {
  const draft = useDraft<FriendForm>("friend");
  const toast = useToast();
  if (!isAskedFor || draft.value === undefined) return null;
  const form = draft.value ?? EMPTY;

  async function save({ entry, place }: Friend) {
    const origin = personally("Added by hand", crypto.randomUUID(), form.isShared);
    await draft.commit([newContact({ ...origin, ...place }, entry, consentWording)]);
    toast({
      title: "Contact Added Successfully! 🎉",
      description: `${entry.contact_name} has been added to your network`,
    });
  }

  return (
    <FormDialog
      title="Add Contact"
      description="Adding someone sends them nothing."
      submitLabel="Add Contact"
      failure="Failed to add contact"
      checked={checkFriendForm(form)}
      isChanged={draft.value !== null}
      isDisabled={lacksRequired(form)}
      onSave={save}
      onClose={() => {
        draft.change(null);
        onClose();
      }}
    >
      {({ errors }) => (
        <>
          <Button asChild>
            <Link to="/dashboard/import">
              <FileUp className="size-5" />
              Import many at once
            </Link>
          </Button>
          <FriendFields form={form} errors={errors} onChange={draft.change} />
        </>
      )}
    </FormDialog>
  );
}
