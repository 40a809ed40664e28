import { DAY } from "#domain/formats/dates.ts";
import { idOfKey } from "#domain/inbox/form-key.ts";

const SALT = "porchlight-form-salt";

/** A browser can forbid storage. This page then remembers until it is reloaded. */
let unstored: string | undefined;

/** This browser's own, until it has sent no form for a day. Nothing that was typed is stored. */
function salt(): string {
  try {
    const [kept, usedAt] = localStorage.getItem(SALT)?.split(" ") ?? [];
    const current = kept && Date.now() - Number(usedAt) < DAY ? kept : crypto.randomUUID();
    localStorage.setItem(SALT, `${current} ${Date.now()}`);
    return current;
  } catch {
    unstored ??= crypto.randomUUID();
    return unstored;
  }
}

/** Nobody types a form twice with the same capitals and the same dashes in their number. */
function plainly(field: string, value: unknown): unknown {
  if (typeof value !== "string") return value;
  return field.includes("phone")
    ? value.replace(/\D/g, "")
    : value.toLowerCase().replace(/\s+/g, " ");
}

/**
 * The same answers get the same id, in any tab and after a reload, so the server stores them once
 * however often a reply is lost. No other browser can work it out, so it serves as a form's key.
 */
export function repeatId(answers: object): Promise<string> {
  return idOfKey(salt() + JSON.stringify(answers, plainly));
}
