import { z } from "zod";

/** A row of `phone.shifts`: a shift, with all that a screen says of its event. */
export const shiftSchema = z.object({
  id: z.string(),
  event_id: z.string(),
  title: z.string(),
  event_type: z.string(),
  /** The place's name. Empty while `address` is null. */
  location: z.string(),
  /** Null for a private one, until the owner has a place. The point is then only near. */
  address: z.string().nullable(),
  city: z.string(),
  lon: z.number().nullable(),
  lat: z.number().nullable(),
  starts_at: z.string(),
  ends_at: z.string(),
  time_zone: z.string(),
  capacity: z.number().nullable(),
  is_full: z.boolean(),
  /** It, or its whole event. */
  is_cancelled: z.boolean(),
  /** The phone's owner hosts it, and has its roster. */
  is_host: z.boolean(),
  host_name: z.string(),
  /** These two are null but for a host and someone who has a place, until a few days after. */
  host_phone: z.string().nullable(),
  private_details: z.string().nullable(),
});

export type Shift = z.infer<typeof shiftSchema>;

export function isOpen(shift: Shift, now: number): boolean {
  return !shift.is_cancelled && Date.parse(shift.ends_at) > now;
}

export function soonestFirst(a: Shift, b: Shift): number {
  return a.starts_at.localeCompare(b.starts_at) || a.id.localeCompare(b.id);
}
