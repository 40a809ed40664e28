import { z } from "zod";

const memberSchema = z.object({
  name: z.string(),
  city: z.string().nullable(),
  joined_at: z.string(),
});

export type NewMember = z.infer<typeof memberSchema>;

/** The one row of `phone.ticker`. Newest first. */
export const tickerSchema = z.object({ id: z.string(), members: z.array(memberSchema) });

export type Ticker = z.infer<typeof tickerSchema>;
