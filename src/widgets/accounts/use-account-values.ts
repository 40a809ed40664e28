import { useState } from "react";
import { mapSettings } from "#campaign/map-settings.ts";
import { type AccountValues, EMPTY_ACCOUNT } from "#domain/accounts/account-form.ts";

export type AccountDraft = {
  values: AccountValues;
  change(change: Partial<AccountValues>): void;
};

/** Held above the form, so that what was typed carries across steps and tabs. */
export function useAccountValues(start: Partial<AccountValues> = {}): AccountDraft {
  const [values, setValues] = useState({ ...EMPTY_ACCOUNT, state: mapSettings.state, ...start });
  return { values, change: (change) => setValues((earlier) => ({ ...earlier, ...change })) };
}
