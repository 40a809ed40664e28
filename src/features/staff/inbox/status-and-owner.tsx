import { INBOX_STATUSES } from "#domain/inbox/inbox.ts";
import { ChoiceField } from "#ui/choice-field.tsx";
import { QueryError } from "#widgets/forms/query-error.tsx";
import { type ItemChanges, type ItemKey, useOwners } from "./calls.ts";

type StatusAndOwnerProps = {
  at: ItemKey;
  item: { status: string; owner_id: string | null; owner_name: string | null };
  /** What has been chosen and not yet saved. */
  changes?: ItemChanges;
  onChange(changes: ItemChanges): void;
};

export function StatusAndOwner({ at, item, changes, onChange }: StatusAndOwnerProps) {
  const { status, owner_id } = { ...item, ...changes };
  const { query, owners } = useOwners(at);
  // They may have left the staff or the county since finishing it.
  const present = item.owner_id ? { [item.owner_id]: item.owner_name ?? "" } : {};
  return (
    <>
      <div className="grid grid-cols-2 gap-3 border-line border-t pt-3">
        <ChoiceField
          label="Status"
          choices={INBOX_STATUSES}
          value={status}
          onChange={(chosen) => onChange({ ...changes, status: chosen })}
        />
        <ChoiceField
          label="Owner"
          choices={{ "": "Nobody", ...owners, ...present }}
          value={owner_id ?? ""}
          onChange={(chosen) => onChange({ ...changes, owner_id: chosen || null })}
        />
      </div>
      <QueryError title="Failed to load who can own it" query={query} />
    </>
  );
}
