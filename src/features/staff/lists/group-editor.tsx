import { ChevronDown, X } from "lucide-react";
import { useState } from "react";
import { type Group, isGroup, JOINS, type Join, type Part } from "#domain/lists/group.ts";
import { Badge } from "#ui/badge.tsx";
import { Button } from "#ui/button.tsx";
import { AddCondition } from "./add-condition.tsx";
import { ConditionRow } from "./condition-row.tsx";

type FilterEditorProps = { group: Group; onChange(group: Group): void };

type GroupEditorProps = FilterEditorProps & {
  /** The one condition whose blanks are shown. */
  openKey: string | null;
  onOpen(key: string | null): void;
  /** The outermost group has none. */
  onRemove?(): void;
};

function JoinSelect({ group, onChange }: FilterEditorProps) {
  return (
    <span className="relative">
      <select
        aria-label="How many of these must match"
        value={group.join}
        onChange={({ target }) => onChange({ ...group, join: target.value as Join })}
        className="min-h-target appearance-none rounded-control border border-edge bg-surface pr-9 pl-3
          font-bold field-sizing-content"
      >
        {Object.entries(JOINS).map(([join, words]) => (
          <option key={join} value={join}>
            {words}
          </option>
        ))}
      </select>
      <ChevronDown className="pointer-events-none absolute top-1/2 right-2.5 size-5 -translate-y-1/2" />
    </span>
  );
}

function GroupEditor({ group, onChange, onRemove, ...opening }: GroupEditorProps) {
  const { parts } = group;
  const setParts = (changed: Part[]) => onChange({ ...group, parts: changed });
  const editing = ({ key }: Part) => ({
    onChange: (changed: Part) => setParts(parts.map((part) => (part.key === key ? changed : part))),
    onRemove: () => setParts(parts.filter((part) => part.key !== key)),
  });

  function add(part: Part, isToFillIn: boolean) {
    setParts([...parts, part]);
    opening.onOpen(isToFillIn ? part.key : null);
  }

  return (
    <div className="grid grid-cols-1 gap-2">
      <div className="flex items-center">
        <p className="flex flex-1 flex-wrap items-center gap-2 font-bold text-lg">
          {onRemove ? "Match" : "People who match"}
          <JoinSelect group={group} onChange={onChange} />
          of:
          {onRemove && parts.length === 0 && <Badge tone="waiting">Ignored while empty</Badge>}
        </p>
        {onRemove && (
          <Button variant="quiet" size="icon" aria-label="Remove this group" onClick={onRemove}>
            <X className="size-5" />
          </Button>
        )}
      </div>
      {parts.length > 0 && (
        <ul aria-label={onRemove ? "Group" : "Conditions"} className="grid grid-cols-1 gap-1.5">
          {parts.map((part) => (
            <li key={part.key}>
              {isGroup(part) ? (
                <div className="border-action border-l-3 py-1 pl-3">
                  <GroupEditor group={part} {...opening} {...editing(part)} />
                </div>
              ) : (
                <ConditionRow
                  condition={part}
                  isOpen={part.key === opening.openKey}
                  onToggle={() => opening.onOpen(part.key === opening.openKey ? null : part.key)}
                  {...editing(part)}
                />
              )}
            </li>
          ))}
        </ul>
      )}
      {!onRemove && parts.length === 0 && (
        <p className="text-muted">This is everyone so far. Add a condition to narrow it.</p>
      )}
      <AddCondition group={group} hasShortcuts={!onRemove} onAdd={add} />
    </div>
  );
}

/** A filter as a sentence, of which any clause can be opened and changed. */
export function FilterEditor(props: FilterEditorProps) {
  const [openKey, setOpenKey] = useState<string | null>(null);
  return <GroupEditor {...props} openKey={openKey} onOpen={setOpenKey} />;
}
