import { describeRows } from "#domain/sync/row-words.ts";
import { unreadableRows } from "#store/sync-queries.ts";
import { Card } from "#ui/card.tsx";
import { usePhoneQuery } from "#workspace/workspace.ts";

export function UnreadableCard() {
  const tables = Object.entries(usePhoneQuery(unreadableRows) ?? {});
  if (tables.length === 0) return null;

  return (
    <Card title="Could not be read">
      <div className="grid grid-cols-1 gap-3">
        <p>
          This version of the app could not read some of what the campaign sent. On this phone, the
          following may be missing or out of date:
        </p>
        <ul aria-label="Could not be read" className="list-inside list-disc font-bold">
          {tables.map(([table, ids]) => (
            <li key={table}>{describeRows(table, ids.length)}</li>
          ))}
        </ul>
        <p className="text-muted">
          Nothing is lost, and you can keep working. When the app offers an update, take it. If this
          message stays, tell the staff.
        </p>
      </div>
    </Card>
  );
}
