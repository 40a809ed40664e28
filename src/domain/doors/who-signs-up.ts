import { foldForSearch } from "#domain/contacts/contact-matching.ts";
import type { Resident, TurfDoor } from "./door.ts";

const spelling = (name: string) => foldForSearch(name).replace(/[\s.,]/g, "");

export function hasName({ name }: Resident, typed: string): boolean {
  return spelling(name) === spelling(typed);
}

/**
 * The voter whom a sign-up is for, or null for someone who is not listed. Undefined while the name of the
 * one who was `tapped` has been typed over, and the volunteer has not `said` whose it is now.
 */
export function whoSignsUp(
  { people }: TurfDoor,
  tapped: string | null,
  typed: string,
  said: string | null | undefined,
): string | null | undefined {
  const named = people.filter((person) => hasName(person, typed)).map(({ id }) => id);
  // A son whom the list lacks can have his father's name.
  if (tapped === null && said === undefined) return null;
  if (said !== undefined && (said === null || named.length === 0 || named.includes(said)))
    return said;
  return named.find((id) => id === tapped) ?? named[0];
}
