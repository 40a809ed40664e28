import {
  type AccountField,
  type AccountValues,
  checkAccount,
  type TypedField,
} from "#domain/accounts/account-form.ts";
import { useCheckedForm } from "#widgets/forms/use-checked-form.ts";
import { type AccountDraft, useAccountValues } from "./use-account-values.ts";

export type AccountFields = AccountDraft & {
  /** A text field's props. */
  bind(field: TypedField): { value: string; error?: string; onChange(value: string): void };
  /** The checked values; or null, with the errors shown. */
  submit(form: HTMLElement): AccountValues | null;
};

/** Some of an existing account's fields, under the rules of the form that made it. */
export function useAccountFields(
  shown: AccountField[],
  first: Partial<AccountValues> = {},
): AccountFields {
  const { values, change } = useAccountValues(first);
  const { errors, submit } = useCheckedForm(checkAccount(values, shown));

  return {
    values,
    change,
    submit,
    bind: (field) => ({
      value: values[field],
      error: errors[field],
      onChange: (value) => change({ [field]: value }),
    }),
  };
}
