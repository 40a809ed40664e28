import { timesOf } from "#domain/events/event-words.ts";
import type { PublicEvent, PublicShift } from "#domain/events/public-event.ts";
import { shiftDay, shiftHours, shiftWhen } from "#domain/events/shift.ts";
import { Button } from "#ui/button.tsx";

type ShiftButtonsProps = {
  event: PublicEvent;
  shifts: PublicShift[];
  /** For a shift that has room. */
  label: string;
  onChoose(shiftId: string): void;
};

export function ShiftButtons({ event, shifts, label, onChoose }: ShiftButtonsProps) {
  return (
    <ul className="divide-y divide-line">
      {shifts.map((shift) => {
        const times = timesOf(event, shift);
        const isFull = shift.state === "full";
        const action = isFull ? "Join waiting list" : label;
        return (
          <li key={shift.id} className="flex flex-wrap items-center gap-x-3 gap-y-2 py-3">
            <p className="grid grow-999 leading-snug">
              <strong>{shiftHours(times)}</strong>
              <span className="text-muted">
                {shiftDay(times)}
                {isFull && " · Full"}
              </span>
            </p>
            <Button
              className="grow"
              aria-label={`${action}: ${shiftWhen(times)}`}
              onClick={() => onChoose(shift.id)}
            >
              {action}
            </Button>
          </li>
        );
      })}
    </ul>
  );
}
