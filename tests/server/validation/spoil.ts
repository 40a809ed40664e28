import fc from "fast-check";

const BLANKS = [..." \t\n\r\u0001\u007f\u0085\u00a0\u1680\u2003\u200b\u2028\u202f\u3000\ufeff"];
export const AWKWARD = [...BLANKS, ..."aZé1٣@.,;<(+-x'\\\u2011\u2060🌽"];

const NUMBERS = [-181, -1, 0, 1, 2.5, 5, 6, 90, 91, 180, 1e10, 1e20];
const OTHER_SHAPES = [undefined, null, "0", 0, true, [], {}, ["0"], [null], [[0]]];
const LONGER_THAN_ANY_LIMIT = 10_001;

/** A value that is sound but for one part. `isSameType` when that part kept its type. */
export type Spoiled = { path: string; part: unknown; whole: unknown; isSameType: boolean };

export const sample = (arbitrary, numRuns) => fc.sample(arbitrary, { seed: 11, numRuns });

const isId = (value) => /^[0-9a-f]{8}-[0-9a-f-]{27}$/.test(value);

const typeOf = (value) => (Array.isArray(value) ? "array" : value === null ? "null" : typeof value);

/** Each part at any depth, with the function that gives the whole with that part replaced. */
function* partsOf(value, path: string[] = [], put = (part) => part) {
  yield { path: path.join("."), value, put };
  if (typeof value !== "object" || value === null) return;
  for (const [key, inner] of Object.entries(value)) {
    const replace = (part) => put(Object.assign(structuredClone(value), { [key]: part }));
    yield* partsOf(inner, [...path, key], replace);
  }
}

/** The longest that the app lets this text grow, so that no limit is written down twice. */
function limitOf(text: string, fits: (text: string) => boolean): number {
  let [most, tooMany] = [text.length, LONGER_THAN_ANY_LIMIT + 1];
  while (tooMany - most > 1) {
    const middle = Math.floor((most + tooMany) / 2);
    if (fits(text.padStart(middle, "a"))) most = middle;
    else tooMany = middle;
  }
  return most;
}

function textsAround(text: string, fits: (text: string) => boolean): string[] {
  const room = limitOf(text, fits) - text.length;
  const slip = fc.tuple(fc.nat(text.length), fc.constantFrom(...AWKWARD));
  return [
    ...["", " \u200b", `${text}\n`, "🌽".repeat(room) + text, "a".repeat(room + 1) + text],
    ...sample(slip, 3).map(([at, extra]) => text.slice(0, at) + extra + text.slice(at)),
  ];
}

/** One part at a time, so that no verdict hides behind another's. */
export function spoil(sound: unknown, isValid: (whole) => boolean = () => false): Spoiled[] {
  return [...partsOf(sound)].flatMap(({ path, value, put }) => {
    const isText = typeof value === "string" && !isId(value);
    const alike = isText ? textsAround(value, (text) => isValid(put(text))) : [];
    const parts = [...OTHER_SHAPES, ...alike, ...(typeof value === "number" ? NUMBERS : [])];
    return parts.map((part) => ({
      path,
      part,
      // As it arrives, with no field for what was left out.
      whole: JSON.parse(JSON.stringify(put(part) ?? null)),
      isSameType: typeOf(part) === typeOf(value) && typeof value !== "object" && !isId(value),
    }));
  });
}
