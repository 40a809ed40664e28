import { CalendarPlus, Check } from "lucide-react";
import { useState } from "react";
import { timesOf } from "#domain/events/event-words.ts";
import { canBeJoined } from "#domain/events/public-event.ts";
import { type OwnShift, otherShifts, type RsvpView } from "#domain/events/rsvp-view.ts";
import { shiftDay, shiftHours, shiftWhen } from "#domain/events/shift.ts";
import { Badge } from "#ui/badge.tsx";
import { Button } from "#ui/button.tsx";
import { ConfirmDialog } from "#ui/confirm-dialog.tsx";
import { Dialog } from "#ui/dialog.tsx";
import { useToast } from "#ui/toast.tsx";
import { DateTile } from "./date-tile.tsx";
import { saveToCalendar } from "./save-to-calendar.ts";
import { ShiftButtons } from "./shift-buttons.tsx";
import type { RsvpChanges } from "./use-rsvp-changes.ts";

function Standing({ shift, signUp }: OwnShift) {
  if (shift.state === "cancelled") return <Badge tone="alert">Cancelled by the campaign</Badge>;
  if (shift.state === "ended") return <Badge>Ended</Badge>;
  if (signUp.status === "waiting") {
    return <Badge tone="waiting">Number {signUp.place_in_line} on the waiting list</Badge>;
  }
  return (
    <Badge tone="good" icon={Check}>
      {signUp.is_confirmed ? "Confirmed" : "You have a place"}
    </Badge>
  );
}

type OwnShiftCardProps = {
  token: string;
  rsvp: RsvpView;
  own: OwnShift;
  /** They came by a reminder's link. */
  isAsked: boolean;
  changes: RsvpChanges;
};

export function OwnShiftCard({ token, rsvp, own, isAsked, changes }: OwnShiftCardProps) {
  const { shift, signUp } = own;
  const [dialog, setDialog] = useState<"move" | "cancel" | null>(null);
  const toast = useToast();
  const times = timesOf(rsvp.event, shift);
  const others = otherShifts(rsvp);
  const isGoing = signUp.status === "going";
  // Asked at once, they would think that the form had not been enough.
  const isJustSent = rsvp.is_correctable && !isAsked;
  const close = () => setDialog(null);
  const save = () =>
    saveToCalendar(rsvp, own, token).catch(() =>
      toast({
        title: "The calendar file could not be made",
        description: "Please try again.",
        tone: "alert",
      }),
    );

  return (
    <li
      aria-label={shiftWhen(times)}
      className="grid grid-cols-1 gap-4 rounded-card border border-line p-4"
    >
      <div className="flex gap-4">
        <DateTile instant={shift.starts_at} timeZone={times.time_zone} />
        <div className="min-w-0">
          <p className="font-bold text-lg leading-snug">{shiftDay(times)}</p>
          <p className="mb-1">{shiftHours(times)}</p>
          <p role="status">
            <Standing {...own} />
          </p>
        </div>
      </div>
      {canBeJoined(shift) && (
        <div className="flex flex-wrap gap-2 *:grow">
          {isGoing && !signUp.is_confirmed && !isJustSent && (
            <Button
              variant={isAsked ? "primary" : "secondary"}
              size={isAsked ? "large" : "normal"}
              className={isAsked ? "w-full" : ""}
              aria-disabled={changes.isBusy}
              onClick={() => changes.confirm(shift.id)}
            >
              Yes, I'm coming
            </Button>
          )}
          {isGoing && (
            <Button
              variant={isAsked && !signUp.is_confirmed ? "secondary" : "primary"}
              onClick={save}
            >
              <CalendarPlus className="size-5" />
              Add to calendar
            </Button>
          )}
          <div className="flex w-full flex-wrap gap-2 *:grow">
            {others.length > 0 && <Button onClick={() => setDialog("move")}>Change shift</Button>}
            <Button onClick={() => setDialog("cancel")}>
              {isGoing ? "I can't come" : "Leave the list"}
            </Button>
          </div>
        </div>
      )}
      {dialog === "move" && (
        <Dialog
          title="Change shift"
          description="If the new one is full, you keep this one and join its waiting list too."
          onClose={close}
          actions={<Button onClick={close}>Keep this shift</Button>}
        >
          <ShiftButtons
            event={rsvp.event}
            shifts={others}
            label="Move here"
            onChoose={(shiftId) => {
              changes.book(shiftId, shift.id);
              close();
            }}
          />
        </Dialog>
      )}
      {dialog === "cancel" && (
        <ConfirmDialog
          title={isGoing ? "Give up your place?" : "Leave the waiting list?"}
          description={`${shiftWhen(times)}. If you sign up again, it may be at the end of a waiting list.`}
          confirm={isGoing ? "Give up my place" : "Leave the list"}
          keep={isGoing ? "Keep my place" : "Stay on it"}
          onClose={close}
          onConfirm={() => {
            changes.cancel(shift.id);
            close();
          }}
        />
      )}
    </li>
  );
}
