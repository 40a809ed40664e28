import { z } from "zod";
import type { Filter } from "./filter.ts";

/** One of `get_lists`. The server has checked its filter. */
export const savedListSchema = z.object({
  id: z.string(),
  name: z.string(),
  filter: z.custom<Filter>(),
  frozen_at: z.string().nullable(),
  edition: z.number(),
  changed_at: z.string(),
});

export type SavedList = z.infer<typeof savedListSchema>;

export const LONGEST_NAME = 80;
