import { useState } from "react";
import {
  isFull,
  isOpen,
  type OrganizedEvent,
  type OrganizedRsvp,
  type OrganizedShift,
} from "#domain/events/organized-event.ts";
import { shiftWhen } from "#domain/events/shift.ts";
import { ChoiceField } from "#ui/choice-field.tsx";
import { Notice } from "#ui/notice.tsx";
import { ActionDialog } from "#widgets/staff/action-dialog.tsx";
import { moveRsvp, PLANS, removeRsvp } from "./calls.ts";

type RsvpDialogProps = {
  event: OrganizedEvent;
  shift: OrganizedShift;
  rsvp: OrganizedRsvp;
  onClose(): void;
};

/** Someone who waits can also be given a place on their own shift. */
export function shiftsToMoveTo(event: OrganizedEvent, own: OrganizedShift, rsvp: OrganizedRsvp) {
  return event.shifts.filter(
    (shift) => isOpen(event, shift) && (shift.id !== own.id || rsvp.status === "waiting"),
  );
}

export function MoveDialog({ event, shift, rsvp, onClose }: RsvpDialogProps) {
  const shifts = shiftsToMoveTo(event, shift, rsvp);
  const [chosenId, setChosenId] = useState(
    (shifts.find((each) => !isFull(each)) ?? shifts[0])?.id ?? "",
  );
  const chosen = shifts.find(({ id }) => id === chosenId);
  const over_capacity = Boolean(chosen && isFull(chosen));
  const labels = shifts.map((each) => [
    each.id,
    shiftWhen({ ...each, time_zone: event.time_zone }),
  ]);

  return (
    <ActionDialog
      title={rsvp.status === "waiting" ? `Give ${rsvp.name} a place` : `Move ${rsvp.name}`}
      description="A place that they leave goes to the first who is waiting."
      confirm={over_capacity ? "Go over the limit" : "Move"}
      changes={PLANS}
      call={
        chosen ? moveRsvp({ rsvp_id: rsvp.id, target_shift_id: chosenId, over_capacity }) : null
      }
      done={(status) => ({
        title: `${rsvp.name} ${status === "going" ? "has a place" : "is on the waiting list"}`,
      })}
      onClose={onClose}
    >
      <ChoiceField
        label="Shift"
        choices={Object.fromEntries(labels)}
        value={chosenId}
        onChange={setChosenId}
      />
      {over_capacity && <Notice tone="waiting">That shift is full.</Notice>}
    </ActionDialog>
  );
}

export function RemoveDialog({ rsvp, onClose }: RsvpDialogProps) {
  return (
    <ActionDialog
      title={`Remove ${rsvp.name}?`}
      description={
        rsvp.status === "going"
          ? "Their RSVP is cancelled, and their place goes to the first who is waiting."
          : "They lose their turn on the waiting list."
      }
      confirm="Remove"
      variant="danger"
      changes={PLANS}
      call={removeRsvp(rsvp.id)}
      done={() => ({ title: `${rsvp.name} removed` })}
      onClose={onClose}
    />
  );
}
