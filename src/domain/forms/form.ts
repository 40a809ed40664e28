import { z } from "zod";
import { characterCount, isBlank, isStorable } from "#domain/formats/text.ts";

export type FieldErrors<Form> = { [Field in keyof Form]?: string };

export type Checked<Value, Form> =
  { ok: true; value: Value } | { ok: false; errors: FieldErrors<Form> };

export function textOfAtMost(limit: number, label: string): z.ZodString {
  return z
    .string()
    .refine(isStorable, `${label} has a character that cannot be stored.`)
    .refine((text) => characterCount(text) <= limit, {
      error: ({ input }) =>
        `${label} is too long: ${characterCount(String(input))} characters, and ${limit} fit.`,
    });
}

export function requiredText(limit: number, label: string): z.ZodString {
  return textOfAtMost(limit, label).refine((text) => !isBlank(text), `${label} is required.`);
}

/** Parses a form, keeping the first complaint about each field. */
export function check<Value, Form>(schema: z.ZodType<Value>, form: Form): Checked<Value, Form> {
  const parsed = schema.safeParse(form);
  if (parsed.success) return { ok: true, value: parsed.data };

  const errors: FieldErrors<Form> = {};
  for (const issue of parsed.error.issues) errors[issue.path[0] as keyof Form] ??= issue.message;
  return { ok: false, errors };
}
