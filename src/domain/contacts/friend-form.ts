import { characterCount, isBlank, tidyLine } from "#domain/formats/text.ts";
import type { Checked, FieldErrors } from "#domain/forms/form.ts";
import { wholeAddress } from "#domain/import/contact-address.ts";
import { type ContactEntry, checkContactForm, emptyContactForm } from "./contact-form.ts";

/** The network's Add Contact dialog. */
export type FriendForm = Record<
  "first_name" | "last_name" | "email" | "phone" | "street" | "city" | "state" | "zip",
  string
> & { isShared: boolean };

type Place = Record<"city" | "state" | "zip_code", string | null>;

export type Friend = { entry: ContactEntry; place: Place };

export function lacksRequired({ first_name, last_name, email }: FriendForm): boolean {
  return [first_name, last_name, email].some(isBlank);
}

export function checkFriendForm(form: FriendForm): Checked<Friend, FriendForm> {
  // An address is stored only if it has a street.
  const part = (text: string) => (isBlank(form.street) ? null : tidyLine(text) || null);
  const [city, state, zip] = [part(form.city), part(form.state), part(form.zip)];
  const checked = checkContactForm({
    ...emptyContactForm,
    contact_name: `${tidyLine(form.first_name)} ${tidyLine(form.last_name)}`,
    contact_email: form.email,
    contact_phone_number: form.phone,
    address: wholeAddress({ address: part(form.street), city, state, zip }) ?? "",
  });

  const found = checked.ok ? {} : checked.errors;
  const complaints = {
    first_name: isBlank(form.first_name) ? "Enter their first name." : found.contact_name,
    last_name: isBlank(form.last_name) && "Enter their last name.",
    email: isBlank(form.email) ? "Enter their e-mail." : found.contact_email,
    phone: found.contact_phone_number,
    street: found.address,
    city: characterCount(city ?? "") > 100 && "The city is too long: 100 characters fit.",
    zip: zip && !/^\d{5}(-?\d{4})?$/.test(zip) && "A ZIP code has five digits, like 51101.",
  };
  const errors: FieldErrors<FriendForm> = Object.fromEntries(
    Object.entries(complaints).filter(([, complaint]) => complaint),
  );
  if (!checked.ok || Object.keys(errors).length > 0) return { ok: false, errors };
  return { ok: true, value: { entry: checked.value, place: { city, state, zip_code: zip } } };
}
