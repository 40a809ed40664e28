import { timesOf } from "#domain/events/event-words.ts";
import { canBeJoined, type PublicEvent } from "#domain/events/public-event.ts";
import { shiftDay, shiftHours } from "#domain/events/shift.ts";
import { Badge } from "#ui/badge.tsx";

type ShiftChoicesProps = {
  event: PublicEvent;
  chosen: string[];
  error: string | undefined;
  onChange(chosen: string[]): void;
};

export function ShiftChoices({ event, chosen, error, onChange }: ShiftChoicesProps) {
  const shifts = event.shifts.filter(canBeJoined);
  const hasChoice = shifts.length > 1;
  return (
    <fieldset className="grid grid-cols-1 gap-2">
      <legend className={hasChoice ? "mb-2 font-bold" : "sr-only"}>
        {hasChoice ? "Choose one shift or several" : "The shift"}
      </legend>
      {shifts.map((shift) => (
        <label
          key={shift.id}
          className="flex min-h-target cursor-pointer items-center gap-3 rounded-control border
            border-edge px-3 py-2 has-checked:border-action has-checked:bg-sunken has-checked:ring-1"
        >
          <input
            type="checkbox"
            className="size-7 shrink-0 accent-action"
            checked={chosen.includes(shift.id)}
            aria-invalid={Boolean(error)}
            aria-describedby={error && "shifts-error"}
            onChange={({ target }) =>
              onChange(
                target.checked ? [...chosen, shift.id] : chosen.filter((id) => id !== shift.id),
              )
            }
          />
          <span className="grid flex-1 leading-snug">
            <strong>{shiftHours(timesOf(event, shift))}</strong>{" "}
            <span className="text-muted">{shiftDay(timesOf(event, shift))}</span>
          </span>
          {shift.state === "full" && <Badge tone="waiting">Full</Badge>}
        </label>
      ))}
      {error && (
        <p id="shifts-error" role="alert" className="font-semibold text-alert">
          {error}
        </p>
      )}
    </fieldset>
  );
}
