import { isBlank, tidy, tidyLine } from "#domain/formats/text.ts";
import { type Checked, requiredText } from "#domain/forms/form.ts";
import type { Script } from "./script.ts";

export const MOST_QUESTIONS = 8;

/** What `save_script` stores. */
export type ScriptContent = Pick<Script, "opening" | "questions">;

/** `choices` has one on each line. */
export type QuestionForm = { key: string; text: string; choices: string };

export type ScriptForm = { opening: string; questions: QuestionForm[] };

/** By `opening`, or by a question's key and then `text` or `choices`. */
export type ScriptErrors = Partial<Record<string, string>>;

export function newQuestion(text = "", choices: string[] = []): QuestionForm {
  return { key: crypto.randomUUID(), text, choices: choices.join("\n") };
}

export function toScriptForm(script?: ScriptContent): ScriptForm {
  return {
    opening: script?.opening ?? "",
    questions: script?.questions.map(({ text, choices }) => newQuestion(text, choices)) ?? [],
  };
}

function linesOf(text: string): string[] {
  return text
    .split("\n")
    .map(tidyLine)
    .filter((line) => !isBlank(line));
}

function toContent({ opening, questions }: ScriptForm | ScriptContent): ScriptContent {
  return {
    opening: tidy(opening),
    questions: questions.map(({ text, choices }) => ({
      text: tidyLine(text),
      choices: typeof choices === "string" ? linesOf(choices) : choices,
    })),
  };
}

export function saysTheSame(form: ScriptForm, script: ScriptContent): boolean {
  return JSON.stringify(toContent(form)) === JSON.stringify(toContent(script));
}

function complaint(text: string, limit: number, label: string): string | undefined {
  return requiredText(limit, label).safeParse(text).error?.issues[0]?.message;
}

function complaintAboutChoices(choices: string[]): string | undefined {
  if (choices.length < 2) return "Give at least 2 choices, each on a line of its own.";
  if (choices.length > 10) return `There are ${choices.length} choices, and 10 fit.`;
  const spellings = choices.map((choice) => choice.toLowerCase());
  const repeat = choices.find((choice, at) => spellings.indexOf(choice.toLowerCase()) < at);
  if (repeat) return `“${repeat}” is there twice.`;
  return choices.map((choice, at) => complaint(choice, 60, `Choice ${at + 1}`)).find(Boolean);
}

/** The same rules as `private.script_fault`. */
export function checkScript(form: ScriptForm): Checked<ScriptContent, ScriptErrors> {
  const value = toContent(form);
  const complaints = [
    ["opening", complaint(value.opening, 1000, "The opening")],
    ...form.questions.flatMap(({ key, text, choices }) => [
      [`${key} text`, complaint(tidyLine(text), 200, "The question")],
      [`${key} choices`, complaintAboutChoices(linesOf(choices))],
    ]),
  ].filter(([, message]) => message);
  return complaints.length === 0
    ? { ok: true, value }
    : { ok: false, errors: Object.fromEntries(complaints) };
}
