// A filter while it is being built: groups of conditions, some of them still half filled in.

import { type Condition, conditionOf, readCondition } from "./condition.ts";
import { EVERYONE, type Filter } from "./filter.ts";

export const JOINS = { all: "all", any: "any", none: "none", not_all: "not all" };

export type Join = keyof typeof JOINS;

export type Group = { key: string; join: Join; parts: Part[] };

export type Part = Group | Condition;

export const isGroup = (part: Part): part is Group => "parts" in part;

/** A group of the same kind as the one around it would add nothing. */
export function newGroupIn({ join }: Group): Group {
  return { key: crypto.randomUUID(), join: join === "all" ? "any" : "all", parts: [] };
}

function partOf(filter: Filter, isDenied: boolean, key: string): Part {
  const within = (filters: Filter[]) =>
    filters.map((one, at) => partOf(one, false, `${key}.${at}`));
  if ("not" in filter) return partOf(filter.not, !isDenied, key);
  if ("all" in filter)
    return { key, join: isDenied ? "not_all" : "all", parts: within(filter.all) };
  if ("any" in filter) return { key, join: isDenied ? "none" : "any", parts: within(filter.any) };
  return conditionOf(filter, isDenied, key);
}

export function groupOf(filter: Filter): Group {
  const part = partOf(filter, false, "0");
  return isGroup(part) ? part : { key: "whole", join: "all", parts: [part] };
}

/** Null for one that is ignored: a half-filled condition, or a group with no other kind. */
function filterOfPart(part: Part): Filter | null {
  if (!isGroup(part)) {
    const { leaf } = readCondition(part);
    return leaf && part.isDenied ? { not: leaf } : leaf;
  }
  const filters = part.parts.flatMap((one) => filterOfPart(one) ?? []);
  if (filters.length === 0) return null;
  const all = { all: filters };
  const any = { any: filters };
  return { all, any, none: { not: any }, not_all: { not: all } }[part.join];
}

export function filterOf(group: Group): Filter {
  return filterOfPart(group) ?? EVERYONE;
}

export function hasIgnoredParts({ parts }: Group): boolean {
  return parts.some((part) => !filterOfPart(part) || (isGroup(part) && hasIgnoredParts(part)));
}
