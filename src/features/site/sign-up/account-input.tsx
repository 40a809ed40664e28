import type { ComponentProps } from "react";
import { consentWording } from "#campaign/consent-wording.ts";
import { tickerSettings } from "#campaign/dashboard.ts";
import {
  type AccountField,
  type AccountValues,
  isTyped,
  SHORTEST_PASSWORD,
  type TickedField,
  type TypedField,
} from "#domain/accounts/account-form.ts";
import { IF_STOPPED } from "#domain/consent/opt-out-words.ts";
import { Checkbox } from "#ui/checkbox.tsx";
import { FieldNote, TextField } from "#ui/field.tsx";
import { EmailHint } from "#widgets/forms/email-hint.tsx";
import { ZipCodeDoubt } from "#widgets/geo/address-doubt.tsx";

// The form has six columns, and is as wide as what holds it.
const WHOLE = "col-span-full";
const HALF = "col-span-3";
const HALF_IF_WIDE = "col-span-full @md:col-span-3";

const NEW_PASSWORD = {
  type: "password",
  autoComplete: "new-password",
  minLength: SHORTEST_PASSWORD,
  className: WHOLE,
};

type Input = Omit<ComponentProps<typeof TextField>, "value" | "onChange">;

const INPUTS: Record<TypedField, Input> = {
  firstName: { label: "First name", autoComplete: "given-name", className: HALF },
  lastName: { label: "Last name", autoComplete: "family-name", className: HALF },
  email: { label: "Email", type: "email", autoComplete: "email", className: WHOLE },
  phone: { label: "Phone (optional)", type: "tel", autoComplete: "tel", className: HALF_IF_WIDE },
  address: {
    label: "Street address (optional)",
    autoComplete: "address-line1",
    className: HALF_IF_WIDE,
  },
  city: { label: "City (optional)", autoComplete: "address-level2", className: HALF_IF_WIDE },
  state: {
    label: "State",
    autoComplete: "address-level1",
    autoCapitalize: "characters",
    className: "col-span-2 @md:col-span-1",
  },
  zipCode: {
    label: "ZIP (optional)",
    inputMode: "numeric",
    autoComplete: "postal-code",
    className: "col-span-4 @md:col-span-2",
  },
  invitationCode: {
    label: "Invitation code (optional)",
    autoComplete: "off",
    spellCheck: false,
    className: WHOLE,
  },
  currentPassword: {
    label: "Password",
    type: "password",
    autoComplete: "current-password",
    className: WHOLE,
  },
  password: {
    ...NEW_PASSWORD,
    label: "Password",
    placeholder: `At least ${SHORTEST_PASSWORD} characters`,
  },
  confirmPassword: { ...NEW_PASSWORD, label: "Confirm password" },
};

const BOXES: Record<TickedField, { label: string; description: string }> = {
  allowNameFeatured: {
    label: "Feature my first name",
    description: tickerSettings.consent,
  },
  smsConsent: { label: "Send me text messages", description: consentWording.text },
  isShared: { label: "This is a shared device", description: "Stay signed in for this tab only." },
};

type AccountInputProps = {
  field: AccountField;
  values: AccountValues;
  error: string | undefined;
  hint: string | undefined;
  isLocked: boolean;
  onChange(change: Partial<AccountValues>): void;
};

export function AccountInput({
  field,
  values,
  error,
  hint,
  isLocked,
  onChange,
}: AccountInputProps) {
  const change = (value: string | boolean) => onChange({ [field]: value });
  if (!isTyped(field)) {
    return (
      <div className={WHOLE}>
        <Checkbox {...BOXES[field]} checked={values[field]} onChange={change} />
        {field === "smsConsent" && values.smsConsent && <FieldNote>{IF_STOPPED}</FieldNote>}
      </div>
    );
  }
  return (
    <>
      <TextField
        {...INPUTS[field]}
        value={values[field]}
        error={error}
        readOnly={isLocked}
        onChange={change}
        hint={
          field === "email" ? <EmailHint email={values.email} isTyping onAccept={change} /> : hint
        }
      />
      {field === "zipCode" && <ZipCodeDoubt zipCode={values.zipCode} state={values.state} />}
    </>
  );
}
