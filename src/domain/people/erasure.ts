import { z } from "zod";
import { foldForSearch } from "#domain/contacts/contact-matching.ts";
import { plural } from "#domain/formats/text.ts";

export const erasureSchema = z.object({
  records: z.array(
    z.object({
      id: z.string(),
      person_id: z.string(),
      is_asked: z.boolean(),
      kind: z.string(),
      is_archived: z.boolean(),
      name: z.string().nullable(),
      email: z.string().nullable(),
      phone: z.string().nullable(),
      address: z.string().nullable(),
      owner_name: z.string().nullable(),
      visits: z.int(),
      notes: z.int(),
      consents: z.int(),
    }),
  ),
  messages: z.int(),
  has_opted_out: z.boolean(),
});

/** What the campaign holds of those who were asked for, and who else may be them. */
export type Erasure = z.infer<typeof erasureSchema>;

export type HeldRecord = Erasure["records"][number];

export type HeldPerson = {
  id: string;
  name: string | null;
  isAsked: boolean;
  records: HeldRecord[];
  /** What hangs on those records, in words. */
  belongings: string[];
};

export function addressesIn(typed: string): string[] {
  return typed
    .split(/[,;]/)
    .map((address) => address.trim())
    .filter(Boolean);
}

function belongingsOf(records: HeldRecord[]): string[] {
  function counted(part: "visits" | "notes" | "consents", one: string, many?: string) {
    const count = records.reduce((sum, record) => sum + record[part], 0);
    return count > 0 ? [plural(count, one, many)] : [];
  }
  return [
    ...counted("visits", "visit"),
    ...counted("notes", "note"),
    ...counted("consents", "answer about consent", "answers about consent"),
  ];
}

export function personsIn({ records }: Erasure): HeldPerson[] {
  return [...new Set(records.map(({ person_id }) => person_id))].map((id) => {
    const own = records.filter(({ person_id }) => person_id === id);
    const name = own.find((record) => record.name)?.name ?? null;
    const isAsked = own.some(({ is_asked }) => is_asked);
    return { id, name, isAsked, records: own, belongings: belongingsOf(own) };
  });
}

/**
 * Who starts ticked. Where an address finds several names, nobody does: one may be the spouse, and an
 * erasure cannot be undone. What has no name is theirs only if nobody else is listed.
 */
export function surelyMeant(persons: HeldPerson[]): string[] {
  const namesOf = (some: HeldPerson[]) =>
    new Set(some.flatMap(({ name }) => (name ? foldForSearch(name) : [])));
  const asked = persons.filter(({ isAsked }) => isAsked);
  if (namesOf(asked).size > 1) return [];
  const isAlone = namesOf(persons).size <= 1;
  return persons.filter(({ isAsked, name }) => isAsked || (isAlone && !name)).map(({ id }) => id);
}
