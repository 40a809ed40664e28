import { z } from "zod";

/** A row of `phone.profiles`: the owner's own. */
export const profileSchema = z.object({
  id: z.string(),
  first_name: z.string(),
  last_name: z.string(),
  email: z.string().nullable(),
  avatar_url: z.string().nullable(),
  role: z.string(),
  email_verified: z.boolean(),
  email_verified_at: z.string().nullable(),
  /** Their role counts on this device only once it has been given a code. */
  needs_code: z.boolean().optional(),
  /** An organizer's counties and further rights. */
  organizes: z
    .object({ counties: z.array(z.string()), can_export: z.boolean(), can_write: z.boolean() })
    .nullish(),
});

export type Profile = z.infer<typeof profileSchema>;

/** A row of `phone.activists`: the owner's own, under their user id. */
export const activistSchema = z.object({
  id: z.string(),
  referral_code: z.string(),
  referral_count: z.number(),
  /** The latest hundred, newest first. Only those who agreed to it are named. */
  referrals: z.array(
    z.object({
      id: z.string(),
      first_name: z.string().nullable(),
      status: z.string(),
      created_at: z.string(),
    }),
  ),
  ripple: z.number(),
  /** A row that was stored by 0.1.0 has none of these. */
  doors_knocked: z.number().optional(),
  calls_made: z.number().optional(),
  shifts_worked: z.number().optional(),
  precinct_id: z.string().nullable(),
  /** The middle of that precinct. */
  home: z.tuple([z.number(), z.number()]).nullish(),
});

export type Activist = z.infer<typeof activistSchema>;
