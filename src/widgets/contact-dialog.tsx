import { type ContactEntry, type ContactForm, checkContactForm } from "#domain/contact-form.ts";
import { Button } from "#ui/button.tsx";
import { Dialog } from "#ui/dialog.tsx";
import { ContactFields } from "./contact-fields.tsx";
import { useCheckedForm } from "./use-checked-form.ts";
import { useWrite } from "./use-write.ts";
import { WriteError } from "./write-error.tsx";

type ContactDialogProps = {
  title: string;
  description: string;
  contactId: string;
  form: ContactForm;
  onChange(form: ContactForm): void;
  onSave(entry: ContactEntry): Promise<unknown>;
  onClose(): void;
};

export function ContactDialog({
  contactId,
  form,
  onChange,
  onSave,
  ...dialog
}: ContactDialogProps) {
  const { errors, submit } = useCheckedForm(checkContactForm(form));
  const write = useWrite();

  async function save(element: HTMLFormElement) {
    const entry = submit(element);
    if (entry && (await write.run(() => onSave(entry)))) dialog.onClose();
  }

  return (
    <Dialog
      {...dialog}
      onSubmit={save}
      actions={
        <>
          <WriteError error={write.error} className="w-full" />
          <Button onClick={dialog.onClose}>Cancel</Button>
          <Button type="submit" variant="primary">
            Save
          </Button>
        </>
      }
    >
      <ContactFields {...{ form, errors, onChange, contactId }} isLocked={write.isBusy} />
    </Dialog>
  );
}
