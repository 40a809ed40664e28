import { z } from "zod";
import { requiredText } from "#domain/forms/form.ts";

// The twin of supabase/schemas/doors/turf-names.sql.

export const turfLabelSchema = z.object({ label: requiredText(60, "The name") });

/** "Turf 12, Ames: Elm St" is "Turf 12", which is enough to tell it apart, and "Ames: Elm St". */
export function splitTurfName(name: string): { short: string; label: string } {
  const [, short = name, label = ""] = /^(Turf \d+), (.*)$/.exec(name) ?? [];
  return { short, label };
}
