import { ChevronDown } from "lucide-react";
import { type ReactNode, type Ref, useRef, useState } from "react";
import { flushSync } from "react-dom";
import { consentWording } from "#campaign/consent-wording.ts";
import type { ConsentWording } from "#domain/consent/consent.ts";
import { RELATIONSHIPS } from "#domain/contacts/contact.ts";
import { type ContactForm, emptyContactForm } from "#domain/contacts/contact-form.ts";
import type { MatchKind } from "#domain/contacts/contact-matching.ts";
import {
  CAPTURED,
  LENT_READERS,
  type Sharing,
  whoReadsNotes,
} from "#domain/contacts/note-readers.ts";
import type { FieldErrors } from "#domain/forms/form.ts";
import { doubtAboutAddress } from "#domain/geo/address-text.ts";
import { Button } from "#ui/button.tsx";
import { Checkbox } from "#ui/checkbox.tsx";
import { FieldNote, SelectField, TextArea, TextField } from "#ui/field.tsx";
import { useNoAutofill } from "#ui/use-no-autofill.ts";
import { EmailHint } from "#widgets/forms/email-hint.tsx";
import { AddressDoubt } from "#widgets/geo/address-doubt.tsx";
import { DuplicateWarning, useLikelyDuplicate } from "./contact-hints.tsx";

const LAYOUTS = {
  column: { grid: "grid-cols-1", consents: "" },
  row: { grid: "grid-cols-1 md:grid-cols-3", consents: "md:grid-cols-2 md:gap-x-6" },
  /** Only how to reach them. */
  brief: { grid: "grid-cols-1 md:grid-cols-3", consents: "" },
  /** The same with the two boxes, for someone who is not becoming a contact. */
  guest: { grid: "grid-cols-1", consents: "" },
};

type ContactFieldsProps = {
  form: ContactForm;
  errors: FieldErrors<ContactForm>;
  onChange(form: ContactForm): void;
  layout?: keyof typeof LAYOUTS;
  /** While it is being written to disk, when a keystroke would be lost. */
  isLocked?: boolean;
  /** The contact being edited, who is no duplicate of themselves. */
  contactId?: string;
  /** On a borrowed phone, where nothing may be said of the owner's contacts. */
  isLent?: boolean;
  /** It decides who can read the notes. */
  sharing?: Sharing;
  /** What they agreed to, where that is not the usual. */
  wording?: ConsentWording;
  nameRef?: Ref<HTMLInputElement>;
  underName?: ReactNode;
};

/** The one contact form: for capture, for a paper sheet's rows, and for editing. */
export function ContactFields(props: ContactFieldsProps) {
  const { form, errors, onChange, layout = "column", isLocked, contactId, nameRef } = props;
  const { wording = consentWording } = props;
  const hasDetails = Boolean(form.address || form.relationship || form.notes);
  const [wantsDetails, setWantsDetails] = useState(layout === "row");
  const [isTypingEmail, setIsTypingEmail] = useState(false);
  const addressRef = useRef<HTMLInputElement>(null);
  const noAutofill = useNoAutofill();
  const isUnchecked = props.isLent || layout === "guest";
  const duplicate = useLikelyDuplicate(isUnchecked ? emptyContactForm : form, contactId);
  // Once they are showing, emptying them must not fold them away under the cursor.
  if (hasDetails && !wantsDetails) setWantsDetails(true);

  function bind(field: Exclude<keyof ContactForm, `${string}_consent`>) {
    return {
      value: form[field],
      error: errors[field],
      onChange: (value: string) => onChange({ ...form, [field]: value }),
      // The browser would offer the volunteer's own details, or the last stranger's.
      ...(props.isLent ? noAutofill : { autoComplete: "off" }),
    };
  }

  const warningOn = (kind: MatchKind) =>
    duplicate?.kind === kind && <DuplicateWarning {...duplicate} />;

  function openDetails() {
    flushSync(() => setWantsDetails(true));
    addressRef.current?.focus();
  }

  const consents = (
    <div className={`col-span-full grid gap-2 ${LAYOUTS[layout].consents}`}>
      <Checkbox
        label="OK to e-mail"
        description={wording.email}
        checked={form.email_consent}
        onChange={(email_consent) => onChange({ ...form, email_consent })}
      />
      <Checkbox
        label="OK to text"
        description={wording.text}
        checked={form.text_consent}
        onChange={(text_consent) => onChange({ ...form, text_consent })}
      />
    </div>
  );

  const details = (
    <>
      <TextField
        label="Address"
        ref={addressRef}
        autoCapitalize="words"
        readOnly={isLocked}
        hint={<AddressDoubt doubt={doubtAboutAddress(form.address)} className="mt-1.5" />}
        {...bind("address")}
      />
      <SelectField label="Relationship" {...bind("relationship")}>
        <option value="">Not given</option>
        {[...new Set([...RELATIONSHIPS, form.relationship])].filter(Boolean).map((relationship) => (
          <option key={relationship}>{relationship}</option>
        ))}
      </SelectField>
      <TextArea
        label="Notes"
        rows={layout === "row" ? 1 : 3}
        readOnly={isLocked}
        hint={
          <FieldNote>
            {props.isLent ? LENT_READERS : whoReadsNotes(props.sharing ?? CAPTURED)}
          </FieldNote>
        }
        {...bind("notes")}
      />
    </>
  );

  return (
    <div className={`grid gap-3 ${LAYOUTS[layout].grid}`}>
      <TextField
        label="Name"
        ref={nameRef}
        autoCapitalize="words"
        autoCorrect="off"
        spellCheck={false}
        readOnly={isLocked}
        hint={warningOn("name")}
        {...bind("contact_name")}
      />
      {props.underName}
      <TextField
        label="Email"
        inputMode="email"
        autoCapitalize="none"
        autoCorrect="off"
        spellCheck={false}
        readOnly={isLocked}
        onFocus={() => setIsTypingEmail(true)}
        onBlur={() => setIsTypingEmail(false)}
        hint={
          <>
            <EmailHint
              email={form.contact_email}
              isTyping={isTypingEmail}
              onAccept={(email) => onChange({ ...form, contact_email: email })}
            />
            {warningOn("e-mail")}
          </>
        }
        {...bind("contact_email")}
      />
      <TextField
        label="Phone"
        type="tel"
        readOnly={isLocked}
        hint={warningOn("phone number")}
        {...bind("contact_phone_number")}
      />

      {layout === "column" && consents}
      {wantsDetails && details}
      {layout === "column" && !wantsDetails && (
        <Button variant="quiet" className="-mx-2 -my-2 justify-start! px-2!" onClick={openDetails}>
          <ChevronDown className="mr-1 size-7 p-0.5" />
          Address, relationship, notes
        </Button>
      )}
      {(layout === "row" || layout === "guest") && consents}
    </div>
  );
}
