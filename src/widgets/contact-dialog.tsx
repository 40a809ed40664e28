import { type ContactEntry, type ContactForm, checkContactForm } from "#domain/contact-form.ts";
import { ContactFields } from "./contact-fields.tsx";
import { FormDialog, type FormDialogProps } from "./form-dialog.tsx";

type ContactDialogProps = FormDialogProps<ContactEntry> & {
  contactId: string;
  form: ContactForm;
  onChange(form: ContactForm): void;
};

export function ContactDialog({ contactId, form, onChange, ...dialog }: ContactDialogProps) {
  return (
    <FormDialog {...dialog} checked={checkContactForm(form)}>
      {(state) => <ContactFields {...state} {...{ form, onChange, contactId }} />}
    </FormDialog>
  );
}
