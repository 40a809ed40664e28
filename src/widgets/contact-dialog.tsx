import { withTicksFollowing } from "#domain/consent.ts";
import type { Contact } from "#domain/contact.ts";
import {
  type ContactEntry,
  type ContactForm,
  checkContactForm,
  toContactForm,
} from "#domain/contact-form.ts";
import { ContactFields } from "./contact-fields.tsx";
import { FormDialog, type FormDialogProps } from "./form-dialog.tsx";

type ContactDialogProps = FormDialogProps<ContactEntry> & {
  original: Contact;
  form: ContactForm;
  onChange(form: ContactForm): void;
};

export function ContactDialog({ original, form, onChange, ...dialog }: ContactDialogProps) {
  const isChanged = JSON.stringify(form) !== JSON.stringify(toContactForm(original));
  return (
    <FormDialog {...dialog} checked={checkContactForm(form)} isChanged={isChanged}>
      {(state) => (
        <ContactFields
          {...state}
          form={form}
          contactId={original.id}
          onChange={(next) => onChange(withTicksFollowing(original, form, next))}
        />
      )}
    </FormDialog>
  );
}
