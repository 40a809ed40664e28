import { SHORTENED } from "#domain/doors/address-key.ts";
import { fold } from "#domain/formats/text.ts";

export type Towns = {
  /** The key of the town that the post office gives a ZIP code. */
  ofZipCode: Map<string, string>;
  /** A state's code, and then a town's key. */
  inStates: Set<string>;
};

const SHORT = new Map(Object.entries({ saint: "st", fort: "ft", mount: "mt", heights: "hts" }));

/** "Saint Ansgar" is "ST. ANSGAR", and "Le Mars" is "Lemars". */
export function townKey(town: string): string {
  const words = fold(town).match(/[a-z\d]+/g) ?? [];
  return words.map((word) => SHORT.get(word) ?? SHORTENED.get(word) ?? word).join("");
}

let towns: Towns | undefined;

/** The table is half a megabyte, so it comes only once a voter file is opened. */
export async function loadTowns(): Promise<Towns> {
  const { ZIP_TOWNS } = await import("./zip-towns.ts");
  if (towns) return towns;
  towns = { ofZipCode: new Map(), inStates: new Set() };
  for (const [state, list] of Object.entries(ZIP_TOWNS)) {
    for (const [, name = "", zipCodes = ""] of list.matchAll(/(.+?)((?:\d{5})+)(?!\d)/g)) {
      const key = townKey(name);
      towns.inStates.add(state + key);
      for (const zipCode of zipCodes.match(/\d{5}/g) ?? []) towns.ofZipCode.set(zipCode, key);
    }
  }
  return towns;
}

export function loadedTowns(): Towns | undefined {
  return towns;
}
