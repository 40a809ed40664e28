import { z } from "zod";

/** A row of `phone.profiles`: the owner's own. */
export const profileSchema = z.object({
  id: z.string(),
  first_name: z.string(),
  last_name: z.string(),
  email: z.string().nullable(),
  role: z.string(),
  email_verified: z.boolean(),
});

export type Profile = z.infer<typeof profileSchema>;
