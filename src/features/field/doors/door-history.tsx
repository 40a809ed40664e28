import { useState } from "react";
import { amendmentsOf, standing } from "#domain/doors/talks.ts";
import { RESULT_LABELS, type Visit } from "#domain/doors/visit.ts";
import { visitDetails, visitHeadline, whomAt } from "#domain/doors/visit-words.ts";
import type { WalkDoor } from "#domain/doors/walk.ts";
import { timeAgo } from "#domain/formats/dates.ts";
import { Button } from "#ui/button.tsx";
import { ConfirmDialog } from "#ui/confirm-dialog.tsx";
import { useNow } from "#ui/use-now.ts";

type DoorHistoryProps = { door: WalkDoor; onRemove(visit: Visit): void };

function whoAndWhen({ is_mine, visited_at }: Visit, now: number): string {
  return `${is_mine ? "You" : "Another volunteer"}, ${timeAgo(Date.parse(visited_at), now)}`;
}

/** Above the names, since a large household pushes the whole history out of sight. */
export function LastVisit({ door }: { door: WalkDoor }) {
  const now = useNow();
  const [last] = standing(door.visits);
  if (!last) return <p className="-my-1 text-muted">No visit is recorded here yet.</p>;
  return (
    <div className="-my-1 leading-snug">
      <p>
        Last time: <strong>{RESULT_LABELS[last.result]}</strong>{" "}
        <span className="text-muted text-sm">{whoAndWhen(last, now)}</span>
      </p>
      {last.note && <p className="truncate text-muted">“{last.note}”</p>}
    </div>
  );
}

export function DoorHistory({ door, onRemove }: DoorHistoryProps) {
  const now = useNow();
  const [removing, setRemoving] = useState<Visit | null>(null);
  if (door.visits.length === 0) return null;

  return (
    <section>
      <h2 className="font-bold">Visits</h2>
      <ul aria-label="Visits" className="divide-y divide-line">
        {door.visits.map((visit) => (
          <li key={visit.id} className="flex items-start gap-2 py-2 large-text:flex-col">
            <div className="min-w-0 flex-1 leading-snug">
              <p>
                <strong>{RESULT_LABELS[visit.result]}</strong>
                {[whomAt(door, visit), ...visitDetails(visit)].map(
                  (detail) => detail && ` · ${detail}`,
                )}
              </p>
              {visit.note && <p className="whitespace-pre-line">“{visit.note}”</p>}
              <p className="text-muted text-sm">
                {whoAndWhen(visit, now)}
                {amendmentsOf(visit, door.visits).length > 0 && " · Updated since"}
              </p>
            </div>
            {visit.is_mine && visit.turf_id === door.turf_id && (
              <Button variant="quiet" className="underline" onClick={() => setRemoving(visit)}>
                Remove
              </Button>
            )}
          </li>
        ))}
      </ul>
      {removing && (
        <ConfirmDialog
          title="Remove this visit?"
          description={visitHeadline(door, removing)}
          confirm="Remove"
          onConfirm={() => {
            setRemoving(null);
            onRemove(removing);
          }}
          onClose={() => setRemoving(null)}
        />
      )}
    </section>
  );
}
