import { createHash } from "node:crypto";
import { SetupError } from "#operations/setup-error.ts";
import type { Script } from "./shadow.ts";

/** What people wrote above and below the drafted part of a migration. */
export type HandSteps = { before: string; after: string };

const BEGIN = "-- Drafted from supabase/schemas by `npm run migration`. Add steps above or below.";
const END = "-- End of the drafted part.";

const checksum = (text: string) => createHash("sha256").update(text).digest("hex").slice(0, 12);

/** pg-delta cannot see what a function's text refers to, so may create that afterward. */
export function draftedPart(statements: string[]): string {
  if (statements.length === 0) return "";
  return ["set check_function_bodies = off;", ...statements, "reset check_function_bodies;"].join(
    "\n\n",
  );
}

export function renderDraft({ before, after }: HandSteps, drafted: string): string {
  const parts = [before, BEGIN, drafted, `${END} Checksum ${checksum(drafted)}`, after];
  return `${parts.filter(Boolean).join("\n\n")}\n`;
}

/** Refuses a file whose drafted part was edited, since drafting again would lose the edit. */
export function handStepsOf({ name, sql }: Script): HandSteps {
  if (!sql.includes(BEGIN) && !sql.includes(END)) return { before: sql.trim(), after: "" };

  const [before = "", drafted = "", tail = "", ...more] = sql.split(new RegExp(`${BEGIN}|${END}`));
  const [, stated, after = ""] = /^ Checksum (\w+)(.*)$/s.exec(tail) ?? [];
  if (more.length > 0 || stated !== checksum(drafted.trim())) {
    throw new SetupError(
      `The drafted part of ${name} has been edited. Undo that, and put your steps above or below it.`,
    );
  }
  return { before: before.trim(), after: after.trim() };
}
