import type { ComponentProps } from "react";
import { listLabel, listsToOffer } from "#domain/lists/saved-list.ts";
import { SelectField } from "#ui/field.tsx";
import { QueryError } from "#widgets/forms/query-error.tsx";
import { useLists } from "./calls.ts";

type ListSelectProps = Omit<ComponentProps<typeof SelectField>, "label" | "children"> & {
  label?: string;
  /** What having chosen none is called. */
  none: string;
};

/** Its value is a saved list's id, or "". */
export function ListSelect({ label = "List", none, ...select }: ListSelectProps) {
  const query = useLists();
  const lists = listsToOffer(query.data ?? [], [String(select.value)]);
  // Without an option of its own, a list that was chosen would pass for none.
  const isUnknown = select.value !== "" && !lists.some(({ id }) => id === select.value);
  return (
    <>
      <SelectField label={label} {...select}>
        <option value="">{none}</option>
        {isUnknown && (
          <option value={select.value}>{query.data ? "A deleted list" : "Loading..."}</option>
        )}
        {lists.map((list) => (
          <option key={list.id} value={list.id}>
            {list.frozen_at ? `${listLabel(list)} (frozen)` : listLabel(list)}
          </option>
        ))}
      </SelectField>
      <QueryError title="Failed to load the lists" query={query} />
    </>
  );
}
