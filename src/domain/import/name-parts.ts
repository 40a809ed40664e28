import { firstNameFirst, isSuffix, joinName } from "./names.ts";

export type Name = Record<"first_name" | "middle_name" | "last_name" | "name_suffix", string>;

/** A row's text for a field, or "". */
type Cell = (field: keyof Name | "name") => string;

const SURNAME_PARTICLE = /^(?:van|von|vander|vande|ver|de|del|der|den|la|le|te|ten|ter|st\.?)$/i;

export function readName(cell: Cell): Name {
  const [first_name, last_name] = [cell("first_name"), cell("last_name")];
  const given = { middle_name: cell("middle_name"), name_suffix: cell("name_suffix") };
  if (!cell("name") || (first_name && last_name)) return { first_name, last_name, ...given };

  const words = joinName(firstNameFirst(cell("name")), first_name, last_name).split(/,? /);
  const suffix = words.length > 2 && isSuffix(words.at(-1) ?? "") ? words.pop() : undefined;
  const particle = words.findIndex((word, at) => at > 0 && SURNAME_PARTICLE.test(word));
  const surname = words.splice(particle > 0 ? particle : Math.max(words.length - 1, 1));
  const initial = words.length > 1 && /^\p{Letter}\.?$/u.test(words.at(-1) ?? "") && words.pop();
  return {
    first_name: words.join(" "),
    middle_name: initial || given.middle_name,
    last_name: surname.join(" "),
    name_suffix: suffix ?? given.name_suffix,
  };
}
