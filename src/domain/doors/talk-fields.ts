import { z } from "zod";
import { languageSchema } from "#domain/people/languages.ts";
import { planOf, votePlanSchema } from "#domain/voters/vote-plan.ts";
import type { Script } from "./script.ts";

export const FOLLOW_UP_LABELS = { volunteer: "Will volunteer", yard_sign: "Wants a yard sign" };

export type FollowUp = keyof typeof FOLLOW_UP_LABELS;

/** What is learned of someone who stops to talk, at a door or on the phone. */
export const talkFieldsSchema = z.object({
  support: z.int().min(1).max(5).nullable(),
  follow_ups: z.array(z.enum(Object.keys(FOLLOW_UP_LABELS) as FollowUp[])),
  script_id: z.guid().nullable(),
  /** For each of that script's questions, the index of the choice. */
  answers: z.array(z.int().min(0).nullable()),
  /** The one to reach them in. It also goes with Language Barrier. */
  language: languageSchema.nullish(),
  ...votePlanSchema.shape,
});

export type TalkFields = z.infer<typeof talkFieldsSchema>;

export type TalkForm = Omit<TalkFields, "script_id">;

export const EMPTY_TALK_FORM: TalkForm = {
  support: null,
  follow_ups: [],
  answers: [],
  language: null,
  ...planOf({}),
};

export const NO_TALK: TalkFields = { ...EMPTY_TALK_FORM, script_id: null };

/** What a form records. `script` is the one that was on the screen. */
export function talkOf(form: TalkForm, script: Script | null): TalkFields {
  return {
    support: form.support,
    follow_ups: form.follow_ups,
    script_id: script?.id ?? null,
    answers: (script?.questions ?? []).map((_, place) => form.answers[place] ?? null),
    language: form.language ?? null,
    ...planOf(form),
  };
}

/** What a form records with any result. What another result hides is not recorded. */
export function talkFor(result: string, form: TalkForm, script: Script | null): TalkFields {
  if (result === "canvassed") return talkOf(form, script);
  return result === "language_barrier" ? { ...NO_TALK, language: form.language ?? null } : NO_TALK;
}
