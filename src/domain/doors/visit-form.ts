import { isBlank, tidy } from "#domain/formats/text.ts";
import { type Checked, check } from "#domain/forms/form.ts";
import type { TurfDoor } from "./door.ts";
import type { Script } from "./script.ts";
import { type Result, type VisitFields, visitFieldsSchema } from "./visit.ts";

export type VisitForm = Pick<
  VisitFields,
  "support" | "left_literature" | "follow_ups" | "answers"
> & { result: Result | null; note: string };

/**
 * A result that is being entered. It carries its door and its script, so that it can be finished
 * as it was begun though a sync takes the turf away or rewords the questions.
 */
export type VisitDraft = {
  seen: { door: TurfDoor; voterId: string | null; script: Script | null; form: VisitForm };
  /** Whom it is about, in words. */
  subject: string;
  form: VisitForm;
};

export const EMPTY_VISIT_FORM: VisitForm = {
  result: null,
  support: null,
  left_literature: false,
  follow_ups: [],
  answers: [],
  note: "",
};

/** Answers to another version of the script would land on the wrong questions. */
export function toVisitForm(visit: VisitFields, script: Script | null): VisitForm {
  const { result, support, left_literature, follow_ups, note } = visit;
  const answers = visit.script_id === script?.id ? visit.answers : [];
  return { result, support, left_literature, follow_ups, answers, note: note ?? "" };
}

export function checkVisitDraft({ seen, form }: VisitDraft): Checked<VisitFields, VisitForm> {
  if (!form.result) return { ok: false, errors: { result: "Choose what happened." } };

  // What was ticked under Canvassed is hidden by any other result, and so is not recorded.
  const isCanvassed = form.result === "canvassed";
  const script = isCanvassed ? seen.script : null;
  const fields = {
    ...form,
    voter_id: seen.voterId,
    support: isCanvassed ? form.support : null,
    follow_ups: isCanvassed ? form.follow_ups : [],
    script_id: script?.id ?? null,
    answers: script?.questions.map((_, index) => form.answers[index] ?? null) ?? [],
    note: isBlank(form.note) ? null : tidy(form.note),
  };
  return check(visitFieldsSchema, fields);
}
