import { Link } from "react-router-dom";
import type { FriendForm } from "#domain/contacts/friend-form.ts";
import { isBlank } from "#domain/formats/text.ts";
import type { FieldErrors } from "#domain/forms/form.ts";
import { STATES } from "#domain/geo/us-states.ts";
import { SelectField, TextField } from "#ui/field.tsx";
import { Notice } from "#ui/notice.tsx";
import { DuplicateWarning, useLikelyDuplicate } from "#widgets/contacts/contact-hints.tsx";
import { ShareWithCaptain } from "#widgets/contacts/share-with-captain.tsx";
import { EmailHint } from "#widgets/forms/email-hint.tsx";
import { ZipCodeDoubt } from "#widgets/geo/address-doubt.tsx";

type FriendFieldsProps = {
  form: FriendForm;
  errors: FieldErrors<FriendForm>;
  onChange(form: FriendForm): void;
};

export function FriendFields({ form, errors, onChange }: FriendFieldsProps) {
  const duplicate = useLikelyDuplicate({
    contact_name: `${form.first_name} ${form.last_name}`,
    contact_email: form.email,
    contact_phone_number: form.phone,
  });
  const bind = (name: Exclude<keyof FriendForm, "isShared">) => ({
    value: form[name],
    error: errors[name],
    // The browser would offer the supporter's own details.
    autoComplete: "off",
    onChange: (value: string) => onChange({ ...form, [name]: value }),
  });
  const email = bind("email");
  const isAddressLost = isBlank(form.street) && !isBlank(form.city + form.zip);

  return (
    <>
      {(errors.first_name || errors.last_name || errors.email) && (
        <Notice tone="alert">
          <strong>Invalid Information</strong>
          <p>Please provide a valid first name, last name, and email address.</p>
        </Notice>
      )}
      <div className="grid grid-cols-2 gap-3">
        <TextField label="First name" required autoCapitalize="words" {...bind("first_name")} />
        <TextField label="Last name" required autoCapitalize="words" {...bind("last_name")} />
      </div>
      <div>
        <TextField label="Email" type="email" required {...email} />
        <EmailHint email={form.email} isTyping onAccept={email.onChange} />
        {duplicate && <DuplicateWarning {...duplicate} />}
        <Link to="/capture" className="-mb-2 flex min-h-target items-center text-sm underline">
          No e-mail? Sign them up here instead
        </Link>
      </div>
      <TextField label="Phone (optional)" type="tel" {...bind("phone")} />
      <TextField label="Street (optional)" {...bind("street")} />
      <TextField label="City" {...bind("city")} />
      <div className="grid grid-cols-[3fr_2fr] gap-3">
        <SelectField label="State" {...bind("state")}>
          {STATES.map(({ code, name }) => (
            <option key={code} value={code}>
              {name}
            </option>
          ))}
        </SelectField>
        <TextField label="ZIP code" inputMode="numeric" {...bind("zip")} />
      </div>
      <ZipCodeDoubt zipCode={form.zip} state={form.state} />
      {isAddressLost && <Notice tone="plain">An address is saved only if it has a street.</Notice>}
      <ShareWithCaptain
        checked={form.isShared}
        onChange={(isShared) => onChange({ ...form, isShared })}
      />
    </>
  );
}
