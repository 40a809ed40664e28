import { laterShifts } from "#domain/events/roster.ts";
import type { Rsvp, RsvpStatus } from "#domain/events/rsvp.ts";
import { shiftDay, shiftHours, shiftWhen } from "#domain/events/shift.ts";
import { type Shift, soonestFirst } from "#domain/events/shift-row.ts";
import { booking } from "#domain/mutations/book-next-shift.ts";
import { Badge } from "#ui/badge.tsx";
import { Button } from "#ui/button.tsx";
import { Dialog } from "#ui/dialog.tsx";
import { Notice } from "#ui/notice.tsx";
import { onSingleClick } from "#ui/on-single-click.ts";
import { useNow } from "#ui/use-now.ts";
import { usePhoneQuery } from "#workspace/workspace.ts";
import { useRecord } from "./use-record.ts";

const ANSWERS: Record<Exclude<RsvpStatus, "cancelled">, string> = {
  asked: "Asked for, not answered yet",
  going: "Has a place",
  waiting: "On the waiting list",
};

function NextShift({ rsvp, next }: { rsvp: Rsvp; next: Shift }) {
  const record = useRecord();
  const status = rsvp.bookings[next.id] ?? "cancelled";
  const isBooked = status !== "cancelled";
  const label = isBooked ? "Undo" : "Book";
  return (
    <li className="flex items-center gap-3 py-2">
      <div className="min-w-0 flex-1">
        <p className="font-bold leading-tight">{shiftDay(next)}</p>
        <p>{shiftHours(next)}</p>
        <p className="text-muted text-sm">
          {next.title} · {next.location || next.city}
        </p>
        {isBooked && (
          <Badge tone={status === "going" ? "good" : "waiting"}>{ANSWERS[status]}</Badge>
        )}
        {!isBooked && next.is_full && <Badge>Full: they would wait for a place</Badge>}
      </div>
      <Button
        variant={isBooked ? "secondary" : "primary"}
        className="min-w-20 shrink-0"
        aria-label={`${label}: ${next.title}, ${shiftWhen(next)}`}
        onClick={onSingleClick(() => record([booking(rsvp, next, !isBooked, crypto.randomUUID())]))}
      >
        {label}
      </Button>
    </li>
  );
}

type BookingDialogProps = { shift: Shift; rsvp: Rsvp; onClose(): void };

export function BookingDialog({ shift, rsvp, onClose }: BookingDialogProps) {
  const now = useNow();
  const shifts = usePhoneQuery((db) => db.shifts.toArray());
  const later = shifts && laterShifts(shifts, shift, now).sort(soonestFirst);
  return (
    <Dialog
      title={`Next shift for ${rsvp.name}`}
      description="Undo takes back a place that a host booked, and not one that they took themselves."
      onClose={onClose}
      actions={<Button onClick={onClose}>Done</Button>}
    >
      {later?.length === 0 ? (
        <Notice tone="plain">This phone has no later shift to book.</Notice>
      ) : (
        <ul className="divide-y divide-line">
          {later?.map((next) => (
            <NextShift key={next.id} {...{ rsvp, next }} />
          ))}
        </ul>
      )}
    </Dialog>
  );
}
