import { z } from "zod";
import { nameCounties } from "#domain/precincts/counties.ts";
import type { Filter } from "./filter.ts";

/** One of `get_lists`. The server has checked its filter. */
export const savedListSchema = z.object({
  id: z.string(),
  name: z.string(),
  filter: z.custom<Filter>(),
  frozen_at: z.string().nullable(),
  edition: z.number(),
  changed_at: z.string(),
  /** Those of the organizer who made it: it holds nobody outside them. Null for the campaign's own. */
  counties: z.string().array().nullable(),
  /** An organizer uses the campaign's lists, and changes only their own. */
  can_change: z.boolean(),
  /** It holds a simple round's choices, which the round's captain may change at any time. */
  is_of_round: z.boolean(),
  /** A freezing was begun in the last week, and has not been finished. */
  is_half_frozen: z.boolean(),
  /** The caller's own that are not finished, each with the place to go on from. */
  taggings: z.object({ tag: z.string(), is_removing: z.boolean(), after: z.string() }).array(),
});

export type SavedList = z.infer<typeof savedListSchema>;

/** A round's own list is offered for nothing else, unless it has been chosen already. */
export function listsToOffer(lists: SavedList[], chosen: string[] = []): SavedList[] {
  return lists.filter(({ id, is_of_round }) => !is_of_round || chosen.includes(id));
}

/** Two counties can each have a list of one name. */
export function listLabel({ name, counties }: SavedList): string {
  return counties ? `${name} · ${nameCounties(counties)}` : name;
}

export const LONGEST_NAME = 80;
