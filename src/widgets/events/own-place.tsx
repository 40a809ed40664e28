import { Check, Clock } from "lucide-react";
import { useState } from "react";
import type { Rsvp } from "#domain/events/rsvp.ts";
import { shiftWhen } from "#domain/events/shift.ts";
import { isOpen } from "#domain/events/shift-row.ts";
import { confirming, joining, leaving } from "#domain/mutations/join-shift.ts";
import type { Intent } from "#domain/sync/records.ts";
import type { ShiftWithOwn } from "#store/shift-queries.ts";
import { Badge } from "#ui/badge.tsx";
import { Button } from "#ui/button.tsx";
import { ConfirmDialog } from "#ui/confirm-dialog.tsx";
import { Notice } from "#ui/notice.tsx";
import { onSingleClick } from "#ui/on-single-click.ts";
import { useToast } from "#ui/toast.tsx";
import { useNow } from "#ui/use-now.ts";
import { useWrite } from "#workspace/use-write.ts";
import { useWorkspace } from "#workspace/workspace.ts";

/** A yes from longer before than this says little. */
const CONFIRM_WITHIN_MS = 48 * 3_600_000;

function Standing({ own }: { own: Rsvp }) {
  if (own.attendance === "attended" || own.status === "going") {
    const going = own.is_confirmed ? "Confirmed" : "You have a place";
    return (
      <Badge tone="good" icon={Check}>
        {own.attendance === "attended" ? "Checked in" : going}
      </Badge>
    );
  }
  return (
    <Badge tone="waiting" icon={Clock}>
      {own.status === "waiting" ? "On the waiting list" : "Asked for, not answered yet"}
    </Badge>
  );
}

/** Where the phone's owner stands on a shift, and the buttons to join, confirm or leave it. */
export function OwnPlace({ shift, own }: ShiftWithOwn) {
  const { outbox } = useWorkspace();
  const { run, error } = useWrite();
  const toast = useToast();
  const now = useNow();
  const [isLeaving, setIsLeaving] = useState(false);
  const record = (intent: Intent) => run(() => outbox.record([intent]));

  // Its card moves up the page, and another shift to join may slide under the thumb.
  async function join() {
    await outbox.record([joining(shift, own, crypto.randomUUID())]);
    toast({ title: "You asked for a place", description: shiftWhen(shift) });
  }

  if (shift.is_cancelled) return <Badge tone="alert">Cancelled</Badge>;
  const place = own?.status === "cancelled" ? null : own;
  const canChange = isOpen(shift, now) && place?.attendance !== "attended";
  const isSoon = Date.parse(shift.starts_at) - now < CONFIRM_WITHIN_MS;

  return (
    <div className="grid justify-items-start gap-2">
      {place && <Standing own={place} />}
      {canChange && (
        <div className="flex flex-wrap gap-2">
          {!place && (
            <Button variant="primary" onClick={onSingleClick(() => run(join))}>
              {shift.is_full ? "Join the waiting list" : "Join this shift"}
            </Button>
          )}
          {place?.status === "going" && !place.is_confirmed && isSoon && (
            <Button variant="primary" onClick={() => record(confirming(shift, place))}>
              Yes, I’m coming
            </Button>
          )}
          {place && (
            <Button onClick={onSingleClick(() => setIsLeaving(true))}>I can’t make it</Button>
          )}
        </div>
      )}
      {error && <Notice tone="alert">{error}</Notice>}
      {place && isLeaving && (
        <ConfirmDialog
          title="Leave this shift?"
          description={`${shift.title}, ${shiftWhen(shift)}. Your place may go to someone else.`}
          confirm="Leave the shift"
          keep="Stay on it"
          onClose={() => setIsLeaving(false)}
          onConfirm={() => record(leaving(shift, place)).then(() => setIsLeaving(false))}
        />
      )}
    </div>
  );
}
