import type { z } from "zod";
import { characterCount } from "#domain/formats/text.ts";
import { textOfAtMost } from "./form.ts";

// As supabase/schemas/base/notes.sql, which keeps both texts when notes are rewritten in two places.

const BETWEEN_TEXTS = /\n\nWritten meanwhile (?:by someone else|on another device): /;

const ROOM_FOR_TEXTS = 10;

/** The limit is for each text, so that notes which were kept together can still be edited. */
export function notesOfAtMost(limit: number): z.ZodString {
  const longestIn = (notes: string) => Math.max(...notes.split(BETWEEN_TEXTS).map(characterCount));
  return textOfAtMost(Number.POSITIVE_INFINITY, "The note")
    .refine((notes) => longestIn(notes) <= limit, {
      error: ({ input }) =>
        `The note is too long: ${longestIn(String(input))} characters, and ${limit} fit.`,
    })
    .refine(
      (notes) => characterCount(notes) <= limit * ROOM_FOR_TEXTS,
      "Together these notes are too long. Remove what is no longer needed.",
    );
}
