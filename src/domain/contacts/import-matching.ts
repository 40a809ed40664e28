import { fold } from "#domain/formats/text.ts";
import type { ContactFields } from "./contact.ts";
import { type Identifying, matchKeys } from "./contact-matching.ts";

type Someone = Identifying & Pick<ContactFields, "address">;

const DETAILS = ["e-mail", "phone number", "address"] as const;

/** How someone is recognised. `details` are in the order of `DETAILS`, and "" where unknown. */
export type Identity = { name: string; looseName: string; details: string[]; isNameless: boolean };

export type Match<Entry> = {
  entry: Entry;
  /** "shared" is most often a spouse, and so a different person. */
  kind: "same" | "likely" | "shared";
  on: "name" | (typeof DETAILS)[number];
};

export function identify(someone: Someone): Identity {
  const { contact_name, contact_email, contact_phone_number, address } = someone;
  const keys = matchKeys(someone);
  const keyOf = (wanted: string) => keys.find(({ kind }) => kind === wanted)?.key;
  return {
    name: contact_name.normalize().toLowerCase(),
    looseName: keyOf("name") ?? fold(contact_name),
    details: [
      keyOf("e-mail") ?? "",
      keyOf("phone number") ?? contact_phone_number ?? "",
      fold(address ?? "").replace(/[^\p{Letter}\d]+/gu, " "),
    ],
    isNameless: contact_name === contact_email || contact_name === contact_phone_number,
  };
}

/** Each way of leaving some of the details out. */
function subsets(details: string[]): string[] {
  return details.reduce(
    (keys, detail) =>
      keys.flatMap((key) => (detail ? [`${key}\n`, `${key}\n${detail}`] : `${key}\n`)),
    [""],
  );
}

function disagree(one: Identity, other: Identity): boolean {
  return one.details.some(
    (detail, at) => detail && other.details[at] && detail !== other.details[at],
  );
}

/** Everyone seen so far. It is all look-ups, so 20,000 John Smiths cost no more than 20,000 others. */
export class PeopleIndex<Entry> {
  readonly #first = new Map<string, { entry: Entry; identity: Identity }>();

  add(identity: Identity, entry: Entry): void {
    const { name, looseName, details } = identity;
    const known = { entry, identity };
    const keys = [
      ...subsets(details).map((subset) => `same ${name}${subset}`),
      ...details
        .filter(Boolean)
        .flatMap((detail) => [`has ${detail}`, `both ${looseName}\n${detail}`]),
      `named ${looseName}`,
    ];
    for (const key of keys) if (!this.#first.has(key)) this.#first.set(key, known);
  }

  /** "same" only when the name is the same and the newcomer brings no detail of their own. */
  match(identity: Identity): Match<Entry> | null {
    const { name, looseName, details, isNameless } = identity;
    const same = this.#first.get(`same ${[name, ...details].join("\n")}`);
    if (same) return { entry: same.entry, kind: "same", on: "name" };

    let shared: Match<Entry> | null = null;
    for (const [at, on] of DETAILS.entries()) {
      const holder = this.#first.get(`has ${details[at]}`);
      if (!holder) continue;
      const eitherIsNameless = isNameless || holder.identity.isNameless;
      const likely = eitherIsNameless
        ? holder
        : this.#first.get(`both ${looseName}\n${details[at]}`);
      if (likely) return { entry: likely.entry, kind: "likely", on };
      if (on !== "address") shared ??= { entry: holder.entry, kind: "shared", on };
    }

    // A first name alone matches half the county.
    const namesake = looseName.includes(" ") && this.#first.get(`named ${looseName}`);
    if (!namesake) return shared;
    const { entry } = namesake;
    if (!disagree(identity, namesake.identity)) return { entry, kind: "likely", on: "name" };
    return shared ?? { entry, kind: "shared", on: "name" };
  }
}
