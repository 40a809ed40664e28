import { unpaste } from "#domain/contacts/contact-form.ts";
import { stateCalled } from "#domain/geo/us-states.ts";
import { undoNumberFormat } from "./reach.ts";

const ZIPS_START_WITH_ZERO = ["CT", "MA", "ME", "NH", "NJ", "RI", "VT"];

/** A spreadsheet drops a leading zero, which is put back unless the state has none. */
export function readZip(text: string, state: string): string | null {
  if (/^\d{5}$/.test(text)) return text;
  const digits = undoNumberFormat(unpaste(text));
  const code = stateCalled(state)?.code;
  const lostZero =
    /^\d{4}(?:-?\d{4})?$/.test(digits) && (!code || ZIPS_START_WITH_ZERO.includes(code));
  const [, five, four] = /^(\d{5}) ?-? ?(\d{4})?$/.exec(lostZero ? `0${digits}` : digits) ?? [];
  return five ? [five, four].filter(Boolean).join("-") : null;
}
