import { useState } from "react";
import { tidyLine } from "#domain/formats/text.ts";
import { TextField } from "#ui/field.tsx";
import { Loading } from "#ui/loading.tsx";
import { Named } from "#ui/table.tsx";
import { useSettled } from "#ui/use-settled.ts";
import { QueryError } from "#widgets/forms/query-error.tsx";
import { addressOf } from "./address-of.ts";
import { LONGEST_SEARCH, useHeirSearch } from "./calls.ts";

/** With no id, staff as a whole. */
export type Heir = { id: string | undefined; name: string; about: string };

type HeirPickerProps = {
  legend: string;
  /** Offered without a search. */
  usual: Heir[];
  exceptId: string | null;
  value: Heir;
  onChange(heir: Heir): void;
};

export function HeirPicker({ legend, usual, exceptId, value, onChange }: HeirPickerProps) {
  const [typed, setTyped] = useState("");
  const search = useSettled(tidyLine(typed));
  const accounts = useHeirSearch(search);

  const isNew = ({ id }: Heir) => id !== exceptId && !usual.some((heir) => heir.id === id);
  const found: Heir[] = (accounts.data ?? []).map((account) => ({
    id: account.user_id,
    name: account.name,
    about: addressOf(account),
  }));
  // The choice stays in sight when the search moves on.
  const others = found.some(({ id }) => id === value.id) ? found : [value, ...found];

  const choice = (heir: Heir) => (
    <label key={heir.id ?? ""} className="flex min-h-target cursor-pointer items-center gap-3 py-1">
      <input
        type="radio"
        name="heir"
        className="size-6 shrink-0 accent-action"
        checked={heir.id === value.id}
        onChange={() => onChange(heir)}
      />
      <span className="min-w-0">
        <Named name={heir.name}>{heir.about}</Named>
      </span>
    </label>
  );

  return (
    <fieldset className="min-w-0">
      <legend className="font-bold">{legend}</legend>
      {usual.map(choice)}
      <TextField
        label="Or find someone else"
        type="search"
        placeholder="Name or e-mail"
        autoComplete="off"
        maxLength={LONGEST_SEARCH}
        className="my-2"
        value={typed}
        onChange={setTyped}
      />
      <QueryError title="Failed to search" query={accounts} />
      {others.filter(isNew).map(choice)}
      {accounts.isLoading && <Loading />}
      {accounts.data && !found.some(isNew) && <p className="text-muted">Nobody else matches.</p>}
    </fieldset>
  );
}
