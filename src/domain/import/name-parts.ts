import { joinName, splitAtComma, splitOffSuffixes, withoutStrayQuote } from "./names.ts";

export type Name = Record<"first_name" | "middle_name" | "last_name" | "name_suffix", string>;

/** A row's text for a field, or "". */
type Cell = (field: keyof Name | "name") => string;

const SURNAME_PARTICLE =
  /^(?:van|von|vander|vanden|vande|ver|de|del|della|der|den|di|da|dos|du|la|le|te|ten|ter|mc|st\.?)$/i;
const TITLE = /^(?:mr|mrs|ms|miss|dr|rev)\.? (?=\S)/i;
const INITIAL = /^\p{Letter}\.?$/u;

function splitWholeName(whole: string): Name {
  const turned = splitAtComma(whole);
  const { name, suffix } = turned
    ? { name: turned.given, suffix: turned.suffix }
    : splitOffSuffixes(whole, 2);
  const words = name
    .replace(TITLE, (title) => (turned || name.split(" ").length > 2 ? "" : title))
    .split(/,? /);
  const fifth = !turned && words.length > 2 && words.at(-1) === "V" ? words.pop() : "";
  const particle = words.findIndex((word, at) => at > 0 && SURNAME_PARTICLE.test(word));
  const last_name =
    turned?.surname ??
    words.splice(particle > 0 ? particle : Math.max(words.length - 1, 1)).join(" ");
  const initial = words.length > 1 && INITIAL.test(words.at(-1) ?? "") ? words.pop() : "";
  return {
    first_name: words.join(" "),
    middle_name: initial ?? "",
    last_name,
    name_suffix: suffix || (fifth ?? ""),
  };
}

const partIn = (text: string, fewest = 1) => splitOffSuffixes(withoutStrayQuote(text), fewest);

/** From one cell or several. A suffix is taken out of whichever holds it. */
export function readName(cell: Cell): Name {
  const first = partIn(cell("first_name"));
  const middle = partIn(cell("middle_name"), 0);
  const last = partIn(cell("last_name"));
  const suffix = cell("name_suffix") || last.suffix || first.suffix || middle.suffix;
  const whole = withoutStrayQuote(cell("name"));
  if (!whole || (first.name && last.name)) {
    return {
      first_name: first.name,
      middle_name: middle.name,
      last_name: last.name,
      name_suffix: suffix,
    };
  }
  const name = splitWholeName(whole.includes(",") ? whole : joinName(whole, first.name, last.name));
  return {
    ...name,
    middle_name: name.middle_name || middle.name,
    name_suffix: name.name_suffix || suffix,
  };
}
