// What the report counts. supabase/schemas/report/work.sql counts it, and docs/report.md has the fine points.

import { z } from "zod";

export const MEASURES = [
  "doors",
  "calls",
  "conversations",
  "supporters",
  "sign_ups",
  "shifts",
] as const;

export type Measure = (typeof MEASURES)[number];

export const MEASURE_WORDS: Record<Measure, { label: string; counts: string }> = {
  doors: {
    label: "Doors",
    counts: "Doors knocked, answered or not. A door counts once a day, for whoever knocked first.",
  },
  calls: {
    label: "Calls",
    counts: "Calls made, answered or not. A call for two people is one, and a text is none.",
  },
  conversations: {
    label: "Conversations",
    counts: "Doors and calls where someone talked with us, however many people joined in.",
  },
  supporters: {
    label: "Supporters identified",
    counts:
      "People whose latest word is that they support us or lean our way, on the day they began to say so.",
  },
  sign_ups: {
    label: "Sign-ups",
    counts:
      "People who signed up with a volunteer, each once. Personal contacts and imports are left out.",
  },
  shifts: {
    label: "Shifts",
    counts: "One for each person who was checked in to a shift, on the day of the shift.",
  },
};

export const figuresSchema = z.object({
  doors: z.number(),
  calls: z.number(),
  conversations: z.number(),
  supporters: z.number(),
  sign_ups: z.number(),
  shifts: z.number(),
});

export type Figures = z.infer<typeof figuresSchema>;

export const NO_FIGURES: Figures = {
  doors: 0,
  calls: 0,
  conversations: 0,
  supporters: 0,
  sign_ups: 0,
  shifts: 0,
};
