// Goals as staff type them.

import { formatCount } from "#domain/formats/text.ts";
import type { Checked } from "#domain/forms/form.ts";
import { type Goals, MAX_GOAL } from "./goals.ts";

/** By a county's name, a measure or WIN_NUMBER. What has no goal is left out. */
export type Numbers = Record<string, number>;
export type TypedNumbers = Record<string, string>;

/** Its name among the counties' shares. No county has it. */
export const WIN_NUMBER = "win number";

/** Null for anything but a whole number that a goal may be, with or without its commas. */
export function readGoal(typed: string): number | null {
  if (!/^(\d+|\d{1,3}(,\d{3})+)$/.test(typed.trim())) return null;
  const goal = Number(typed.replaceAll(",", ""));
  return goal <= MAX_GOAL ? goal : null;
}

export function asTyped(numbers: Numbers): TypedNumbers {
  return Object.fromEntries(
    Object.entries(numbers).map(([name, goal]) => [name, formatCount(goal)]),
  );
}

export function areSame(one: Numbers, other: Numbers): boolean {
  return Object.keys({ ...one, ...other }).every((name) => one[name] === other[name]);
}

export type CheckedNumbers = Checked<Numbers, TypedNumbers>;

export function checkGoals(typed: TypedNumbers): CheckedNumbers {
  const value: Numbers = {};
  const errors: TypedNumbers = {};
  for (const [name, text] of Object.entries(typed)) {
    const goal = readGoal(text);
    if (goal !== null) value[name] = goal;
    else if (text.trim()) errors[name] = `Give a whole number, up to ${formatCount(MAX_GOAL)}.`;
  }
  return Object.keys(errors).length > 0 ? { ok: false, errors } : { ok: true, value };
}

export function checkWinPlan(typed: TypedNumbers): CheckedNumbers {
  const checked = checkGoals(typed);
  if (!checked.ok || checked.value[WIN_NUMBER] || areSame(checked.value, {})) return checked;
  return { ok: false, errors: { [WIN_NUMBER]: "Give a win number of at least 1." } };
}

export function winPlanOf({ win_number, shares }: Goals): Numbers {
  const plan = Object.fromEntries(shares.map(({ county, share }) => [county, share]));
  return win_number === null ? plan : { [WIN_NUMBER]: win_number, ...plan };
}

/** What no county has been given: below zero if they have more than the win number. Null without one. */
export function remainderOf({ [WIN_NUMBER]: typed = "", ...shares }: TypedNumbers): number | null {
  const winNumber = readGoal(typed);
  if (!winNumber) return null;
  return Object.values(shares).reduce((left, share) => left - (readGoal(share) ?? 0), winNumber);
}

/** Their goals, with those that were retyped since `seen` put over them. */
export function mineOverTheirs(mine: TypedNumbers, seen: Numbers, theirs: Numbers): TypedNumbers {
  const retyped = Object.entries(mine).filter(([name, text]) =>
    text.trim() ? readGoal(text) !== seen[name] : name in seen,
  );
  return { ...asTyped(theirs), ...Object.fromEntries(retyped) };
}
