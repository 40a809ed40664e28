import { z } from "zod";

// As supabase/schemas/events/mail-contents.sql fills them in.

const shift = z.object({
  event_id: z.string(),
  title: z.string(),
  location: z.string(),
  address: z.string(),
  city: z.string(),
  starts_at: z.string(),
  ends_at: z.string(),
  time_zone: z.string(),
  private_details: z.string(),
  host_name: z.string(),
  host_phone: z.string().nullable(),
});

const place = z.object({
  rsvp_id: z.string(),
  token: z.string(),
  first_name: z.string().nullable(),
  is_waiting: z.boolean(),
  is_confirmed: z.boolean(),
  written_at: z.string(),
  shift,
});

export const shiftMessageSchema = z.discriminatedUnion("kind", [
  z.object({
    kind: z.literal("rsvp"),
    data: place.extend({
      news: z.enum(["booked", "moved_up", "changed", "cancelled", "called_off"]),
      has_another_shift: z.boolean(),
    }),
  }),
  z.object({ kind: z.literal("shift-reminder"), data: place }),
  z.object({
    kind: z.literal("shift-thanks"),
    data: place.extend({ next: shift.nullable(), is_next_booked: z.boolean() }),
  }),
]);

export type ShiftMessage = z.infer<typeof shiftMessageSchema>;

export type ShiftInMail = z.infer<typeof shift>;
