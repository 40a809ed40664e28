import type { ReactNode } from "react";
import { formatCount } from "#domain/formats/text.ts";
import type { ListedContact } from "#store/contact-queries.ts";
import { Button } from "#ui/button.tsx";
import { Checkbox } from "#ui/checkbox.tsx";
import { StickyBar } from "#ui/sticky-bar.tsx";
import type { Selection } from "./use-selection.ts";

type SelectAllProps = {
  selection: Selection;
  /** The whole list, and not only the rows that are drawn. */
  among: ListedContact[];
  /** How many the list has. */
  children: ReactNode;
};

export function SelectAll({ selection, among, children }: SelectAllProps) {
  return (
    <div className="flex items-center justify-between gap-3 pl-[0.9375rem]">
      <Checkbox
        label="Select All"
        checked={among.length > 0 && among.every(({ contact }) => selection.isSelected(contact.id))}
        onChange={(isSelected) => selection.select(among, isSelected)}
      />
      <p role="status" className="text-muted">
        {children}
      </p>
    </div>
  );
}

type SelectionBarProps = { selection: Selection; action: string; onAct(): void };

/** Stays under the thumb while anyone is selected. */
export function SelectionBar({ selection, action, onAct }: SelectionBarProps) {
  if (selection.selected.length === 0) return null;
  return (
    <StickyBar className="flex items-center gap-1">
      <p role="status" className="flex-1 font-bold leading-tight wrap-normal">
        {formatCount(selection.selected.length)} selected
      </p>
      <Button variant="quiet" onClick={selection.clear}>
        Clear
      </Button>
      <Button variant="primary" onClick={onAct}>
        {action}
      </Button>
    </StickyBar>
  );
}
