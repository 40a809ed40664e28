import type { DoorAddress } from "#domain/doors/door.ts";
import { doubtAboutZipCode, stateCalled } from "#domain/geo/us-states.ts";
import { endOfStreet, startOfKnownTown, type TownClues } from "./street-end.ts";
import { isDirection, mayEndStreet, namesStreet } from "./street-words.ts";
import type { Towns } from "./towns.ts";
import { addressWords, endOfUnits, splitOffUnit } from "./units.ts";

export const COUNTRY = /[ ,]+(?:u\.?s\.?(?:a\.?)?|united states(?: of america)?)$/i;
export const BOX = /(?:^|,? )(?:(?:p\.? ?o\.?|post office) ?)?box ?#? ?\d+\b/i;
const ZIP_CODE =
  /(?<!#|\b(?:apt|unit|suite|ste|lot|room|box|hwy|highway|route|cr))[ ,]+(\d{5})(?:[- ]?\d{4}|-)?$/i;
const LOST_ZERO = /\b(CT|MA|ME|NH|NJ|RI|VT),? (\d{4})$/;
const HOUSE =
  /^(\d+(?:-\d+|-?[a-z])?(?:[ -][1-3]\/[2-4]| ?½)?|[nsew]\d+(?: ?[nsew]\d+)?),? (?=\S)/i;

/** What the file says outside the line, and the post office's towns where they have been loaded. */
export type Beside = { town?: string; zipCode?: string; towns?: Towns };

type Parts = string[][];

const text = (words: string[]) => words.join(" ");

/** "Oak Ct" and "Main St NE" end in no state, and "Nevada" after a street is a town. */
function splitOffState(parts: Parts, clues: TownClues): [Parts, string] {
  const last = parts.at(-1) ?? [];
  for (const length of [3, 2, 1].filter((each) => each <= last.length)) {
    const [before, name] = [last.slice(0, -length), text(last.slice(-length))];
    const isCode = /^[a-z]\.?[a-z]\.?$/i.test(name);
    const state = isCode || /^[a-z ]{4,}\.?$/i.test(name) ? stateCalled(name) : null;
    if (!state || (!isCode && doubtAboutZipCode(clues.zipCode, state))) continue;

    const rest = [...parts.slice(0, -1), before].filter((part) => part.length > 0);
    const [street = [], ...others] = rest;
    const end = endOfStreet(street);
    const hasTown =
      others.some((part) => endOfUnits(part, 0) < part.length) ||
      startOfKnownTown(street, { ...clues, state: state.code }) >= 0 ||
      (end > 0 && end < street.length);
    const isUnitsLetters = last.length > 1 && endOfUnits(last, last.length - 2) === last.length;
    const isOnlyAState =
      isCode && namesStreet(street) && !mayEndStreet(name) && !isDirection(name) && !isUnitsLetters;
    if (hasTown || (isOnlyAState && clues.zipCode)) return [rest, state.code];
  }
  return [parts, ""];
}

function startOfTown(words: string[], clues: TownClues, isWhole: boolean): number {
  const end = endOfStreet(words);
  const isTownApart = clues.town !== "" && !isWhole;
  if (isTownApart && (end < 0 || end === words.length)) return words.length;
  const known = startOfKnownTown(words, clues);
  // With no state or ZIP code after it, "Old Jefferson" is a street, and "Oak St Jefferson" is not.
  if (known >= 0 && (isWhole || (end > 0 && end <= known))) return known;
  if (isTownApart) return words.length;
  if (end > 0) return end;
  return clues.state && namesStreet(words.slice(0, -1)) ? words.length - 1 : words.length;
}

/** "12 Oak St Apt 3, Ames, IA 50010", with or without its commas. A part that it lacks is empty. */
export function splitAddress(line: string, beside: Beside = {}): DoorAddress {
  const written = line.replace(COUNTRY, "").replace(BOX, ",").replace(LOST_ZERO, "$1 0$2");
  const zip_code = ZIP_CODE.exec(written)?.[1] ?? "";
  const all = addressWords(
    written
      .replace(ZIP_CODE, "")
      .replace(/^[ ,]+/, "")
      .replace(/,/g, " , "),
  );
  // "Apt 3, 12 Oak St"
  const leading = endOfUnits(all, 0);
  const units = all.splice(0, /^(?:, )?\d/.test(text(all.slice(leading))) ? leading : 0);
  const rest = text(all).replaceAll(" ,", ",").replace(/^, /, "");
  const [house = "", house_number = ""] = HOUSE.exec(rest) ?? [];

  const { town = "", towns } = beside;
  const zipCode = zip_code || (beside.zipCode ?? "");
  const clues = { zipCode, state: "", town, hasHouse: house !== "", towns };
  const divided = rest.slice(house.length).split(",").map(addressWords);
  const [[first = [], ...later], state] = splitOffState(
    divided.filter((part) => part.length > 0),
    clues,
  );
  const isWhole = zip_code !== "" || state !== "";

  const others = later.flatMap((part) => {
    const end = endOfUnits(part, 0);
    // "Lower Salem" is a town.
    const isUnit = end === part.length || end > 1;
    if (isUnit) units.push(...part.slice(0, end));
    return end === part.length ? [] : text(part.slice(isUnit ? end : 0));
  });
  const at = others.length > 0 ? first.length : startOfTown(first, { ...clues, state }, isWhole);
  // Beside a column of towns, what follows a comma is a second line, such as "Back house".
  const isSecondLine =
    town && !isWhole && others.length === 1 && others[0]?.toLowerCase() !== town.toLowerCase();
  const city = isSecondLine ? "" : (others.pop() ?? text(first.slice(at)));
  const { street, unit } = splitOffUnit(text(first.slice(0, at)));
  return { house_number, street, unit: text([unit, ...units, ...others]).trim(), city, zip_code };
}
