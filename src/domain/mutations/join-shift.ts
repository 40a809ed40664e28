import { z } from "zod";
import { newRsvp, type Rsvp } from "#domain/events/rsvp.ts";
import { shiftWhen } from "#domain/events/shift.ts";
import type { Shift } from "#domain/events/shift-row.ts";
import { create, patch } from "#domain/sync/effect.ts";
import type { Intent } from "#domain/sync/records.ts";
import { defineMutation } from "./mutation.ts";

export const joinShift = defineMutation({
  name: "shift.join",
  version: 1,
  action: "Joining a shift",
  /** With `is_again`, the phone has this row from an earlier sign-up. */
  input: z.object({ id: z.guid(), shift_id: z.guid(), is_again: z.boolean().optional() }),
  apply: ({ id, shift_id, is_again }, madeAt) => [
    is_again
      ? patch("rsvps", id, { status: "asked" })
      : create("rsvps", { ...newRsvp(id, shift_id, madeAt), is_mine: true }),
  ],
});

export const confirmShift = defineMutation({
  name: "shift.confirm",
  version: 1,
  action: "Confirming a shift",
  /** A yes is to the time that was on the screen. */
  input: z.object({
    id: z.guid(),
    shift_id: z.guid(),
    starts_at: z.iso.datetime({ offset: true }),
  }),
  apply: ({ id }) => [patch("rsvps", id, { is_confirmed: true })],
});

export const leaveShift = defineMutation({
  name: "shift.leave",
  version: 1,
  action: "Leaving a shift",
  input: z.object({ id: z.guid(), shift_id: z.guid() }),
  apply: ({ id }) => [patch("rsvps", id, { status: "cancelled", is_confirmed: false })],
});

const subject = (shift: Shift) => `${shift.title}, ${shiftWhen(shift)}`;

/** `own` is the owner's RSVP to it, if they have ever had one. */
export function joining(shift: Shift, own: Rsvp | null, newId: string): Intent {
  const input = { id: own?.id ?? newId, shift_id: shift.id, is_again: own !== null };
  return joinShift.intent(input, subject(shift));
}

export function confirming(shift: Shift, own: Rsvp): Intent {
  const input = { id: own.id, shift_id: shift.id, starts_at: shift.starts_at };
  return confirmShift.intent(input, subject(shift));
}

export function leaving(shift: Shift, own: Rsvp): Intent {
  return leaveShift.intent({ id: own.id, shift_id: shift.id }, subject(shift));
}
