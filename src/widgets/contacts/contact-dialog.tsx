import type { ReactNode } from "react";
import { type ConsentWording, withTicksFollowing } from "#domain/consent/consent.ts";
import { optedOutChannels } from "#domain/consent/contact-standings.ts";
import { listChannels } from "#domain/consent/standing.ts";
import type { Contact } from "#domain/contacts/contact.ts";
import {
  type ContactEntry,
  type ContactForm,
  checkContactForm,
  toContactForm,
} from "#domain/contacts/contact-form.ts";
import { Notice } from "#ui/notice.tsx";
import { FormDialog, type FormDialogProps } from "#widgets/forms/form-dialog.tsx";
import { ContactFields } from "./contact-fields.tsx";

type ContactDialogProps = FormDialogProps<ContactEntry> & {
  original: Contact;
  form: ContactForm;
  wording?: ConsentWording;
  onChange(form: ContactForm): void;
  /** More fields, under the contact's own. */
  children?: ReactNode;
};

export function ContactDialog(props: ContactDialogProps) {
  const { original, form, wording, onChange, children, ...dialog } = props;
  const isChanged = JSON.stringify(form) !== JSON.stringify(toContactForm(original));
  const { contact_email, contact_phone_number } = form;
  const refused = optedOutChannels({ ...original, contact_email, contact_phone_number });
  return (
    <FormDialog {...dialog} checked={checkContactForm(form)} isChanged={isChanged}>
      {(state) => (
        <>
          <ContactFields
            {...state}
            form={form}
            wording={wording}
            contactId={original.id}
            sharing={original}
            onChange={(next) => onChange(withTicksFollowing(original, form, next))}
          />
          {refused.length > 0 && (
            <Notice tone="waiting">
              They opted out of {listChannels(refused)}. Only they can undo that: a tick here does
              not.
            </Notice>
          )}
          {children}
        </>
      )}
    </FormDialog>
  );
}
