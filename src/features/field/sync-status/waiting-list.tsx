import { heldBehind } from "#domain/sync/dependencies.ts";
import type { OutboxEntry } from "#domain/sync/records.ts";
import { Card } from "#ui/card.tsx";
import { useShowMore } from "#widgets/figures/use-show-more.tsx";
import { useProfile } from "#workspace/workspace.ts";

const ROWS_AT_A_TIME = 50;

const WAITS_FOR: Record<string, string> = {
  unknown: "Waits for the campaign's server to be updated.",
  server_failed: "The campaign's server failed on this. It will be tried again.",
};

/** `unsent` is every unsent entry, in order, the refused ones too. */
export function WaitingList({ unsent }: { unsent: OutboxEntry[] }) {
  const waiting = unsent.filter(({ state }) => state === "queued");
  const { shown, showMore } = useShowMore(waiting, ROWS_AT_A_TIME);
  const needsCode = useProfile()?.needs_code;
  if (waiting.length === 0) return null;

  const held = heldBehind(unsent, ({ state }) => state === "refused");
  return (
    <Card title="Waiting to be sent">
      {needsCode && (
        <p className="text-sm text-waiting">
          A change that only staff may make waits until this device has been given its code.
        </p>
      )}
      <ul aria-label="Waiting to be sent" className="divide-y divide-line">
        {shown.map(({ id, action, subject, reason }) => (
          <li key={id} className="flex flex-wrap items-baseline justify-between gap-x-3 py-2">
            <span className="font-bold">{subject}</span>
            <span className="text-muted text-sm">{action}</span>
            {held.has(id) && (
              <p className="w-full text-sm text-waiting">
                Waits for a change that needs attention.
              </p>
            )}
            {reason && WAITS_FOR[reason] && (
              <p className="w-full text-sm text-waiting">{WAITS_FOR[reason]}</p>
            )}
          </li>
        ))}
      </ul>
      {showMore}
    </Card>
  );
}
