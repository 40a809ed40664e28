// What someone has changed of a list and not yet saved, beside what colleagues have saved meanwhile.

import type { Filter } from "./filter.ts";
import { filterOf, type Group, groupOf } from "./group.ts";

export type ListContent = { name: string; filter: Filter };

/** It has only what was changed, and all of a new list. `seen` is the saved list that each change began from. */
export type ListEdit = { name?: string; group?: Group; seen?: ListContent };

/** The server gives an object's keys in an order of its own. */
function isSame(one: Filter | undefined, other: Filter): boolean {
  const spelled = (filter: Filter) => JSON.stringify(filterOf(groupOf(filter)));
  return one !== undefined && spelled(one) === spelled(other);
}

/** What has not been changed here follows what is saved. */
export function seenOf(edit: ListEdit, stored: ListContent | undefined): ListContent | undefined {
  if (!stored || !edit.seen) return edit.seen;
  return {
    name: (edit.name === undefined ? stored : edit.seen).name,
    filter: (edit.group === undefined ? stored : edit.seen).filter,
  };
}

/** Whether saving would undo a colleague's change, or put back a list that they deleted. */
export function isOvertaken(
  { name, group, seen }: ListEdit,
  stored: ListContent | undefined,
): boolean {
  if (!stored) return seen !== undefined;
  const isRenamed = name !== undefined && ![seen?.name, name.trim()].includes(stored.name);
  const isRefiltered =
    group !== undefined &&
    ![seen?.filter, filterOf(group)].some((filter) => isSame(filter, stored.filter));
  return isRenamed || isRefiltered;
}
