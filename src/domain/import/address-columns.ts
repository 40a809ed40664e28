import { type Column, columnCalled } from "./column-names.ts";

/** Which address each column is a part of, if of either. */
export type AddressRoles = Array<"home" | "mailing" | null>;

type Part = Required<Column> & { at: number };

const isStreet = ({ field }: Part) => field === "address" || field === "streetName";
const isUnowned = ({ address }: Part) => address.kind === "plain" && address.group === "";
const isBarePlace = (part: Part) =>
  isUnowned(part) && ["city", "state", "zip"].includes(part.field);

function repeatsAPlace(parts: Part[]): boolean {
  const places = parts.filter(isBarePlace).map(({ rank }) => rank);
  return new Set(places).size < places.length;
}

/** The columns of the address that has this street. A bare "City" goes with the street before it. */
function partsWith(street: Part, parts: Part[], taken: Part[]): Part[] {
  const isOwn = ({ address }: Part) => address.group === street.address.group;
  const streetBefore = ({ at }: Part) => parts.findLast((part) => part.at <= at && isStreet(part));
  const follows = (part: Part) => isOwn(streetBefore(part) ?? street);
  // Where a bare name comes twice, each address has its own, and borrows none from the other.
  const hasItsOwn =
    repeatsAPlace(parts) && parts.some((part) => isBarePlace(part) && follows(part));
  const isAnothers = (part: Part) => hasItsOwn && isBarePlace(part) && !follows(part);
  const free = parts.filter((part) => !taken.includes(part) && !isAnothers(part));
  const choices = [
    free.filter((part) => isOwn(part) && !isUnowned(part)),
    free.filter(
      (part) => part.address.kind === street.address.kind && !isOwn(part) && !isStreet(part),
    ),
    free.filter((part) => isUnowned(part) && follows(part)),
    // With a home in the file, what does not follow the mailing address is not a part of it.
    free.filter((part) => taken.length === 0 && part.field !== "address" && isHomely(part)),
  ];
  if (isUnowned(street)) choices.unshift(...choices.splice(2, 1));

  const chosen: Part[] = [];
  for (const choice of choices) {
    const had = chosen.map(({ field }) => field);
    for (const part of choice) {
      // Of two columns with one name, the first counts.
      const isAgain = chosen.some(({ rank }) => rank === part.rank);
      if (!had.includes(part.field) && !isAgain) chosen.push(part);
    }
  }
  return chosen;
}

function isHomely({ address }: Part): boolean {
  return address.kind === "home" || address.kind === "plain";
}

/** Half a home address and half a mailing address would be neither, so each is chosen whole. */
export function addressRoles(headers: string[]): AddressRoles {
  const parts = headers.flatMap((header, at): Part[] => {
    const column = columnCalled(header);
    return column?.address ? [{ ...column, address: column.address, at }] : [];
  });
  // Here each town stands before its street.
  const ends = parts.filter((part) => isStreet(part) || isBarePlace(part)).map(isStreet);
  if (repeatsAPlace(parts) && !ends[0] && ends.at(-1)) {
    return addressRoles([...headers].reverse()).reverse();
  }
  const streets = parts.filter(isStreet).sort((one, other) => one.rank - other.rank);
  const homeStreet = streets.find(isHomely);
  const mailStreet = streets.find(({ address }) => address.kind === "mailing");

  const townOnly = parts.find(isHomely);
  const home = homeStreet ? partsWith(homeStreet, parts, []) : [];
  const mailing = mailStreet ? partsWith(mailStreet, parts, home) : [];
  if (!homeStreet && !mailStreet && townOnly) home.push(...partsWith(townOnly, parts, []));
  return headers.map((_, column) => {
    const isIn = (address: Part[]) => address.some(({ at }) => at === column);
    if (isIn(home)) return "home";
    return isIn(mailing) ? "mailing" : null;
  });
}

/** "2" for Google's "Address 2 - City". Which of these is the home differs from row to row. */
export function addressNumberOf(header: string): string | undefined {
  return /^address(\d)$/.exec(columnCalled(header)?.address?.group ?? "")?.[1];
}
