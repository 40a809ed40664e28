import { useState } from "react";
import { heldBehind } from "#domain/sync/dependencies.ts";
import type { OutboxEntry } from "#domain/sync/records.ts";
import { Button } from "#ui/button.tsx";
import { Card } from "#ui/card.tsx";

const ROWS_AT_A_TIME = 50;

/** `unsent` is every unsent entry, in order, the refused ones too. */
export function WaitingList({ unsent }: { unsent: OutboxEntry[] }) {
  const [shown, setShown] = useState(ROWS_AT_A_TIME);
  const waiting = unsent.filter(({ state }) => state === "queued");
  if (waiting.length === 0) return null;

  const held = heldBehind(unsent, ({ state }) => state === "refused");
  return (
    <Card title="Waiting to be sent">
      <ul aria-label="Waiting to be sent" className="divide-y divide-line">
        {waiting.slice(0, shown).map(({ id, action, subject, reason }) => (
          <li key={id} className="flex flex-wrap items-baseline justify-between gap-x-3 py-2">
            <span className="font-bold">{subject}</span>
            <span className="text-muted text-sm">{action}</span>
            {held.has(id) && (
              <p className="w-full text-sm text-waiting">
                Waits for a change that needs attention.
              </p>
            )}
            {reason === "unknown" && (
              <p className="w-full text-sm text-waiting">
                Waits for the campaign's server to be updated.
              </p>
            )}
          </li>
        ))}
      </ul>
      {waiting.length > shown && (
        <Button className="mt-2 w-full" onClick={() => setShown(shown + ROWS_AT_A_TIME)}>
          Show more ({(waiting.length - shown).toLocaleString("en-US")} left)
        </Button>
      )}
    </Card>
  );
}
