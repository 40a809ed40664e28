import { type PastImport, pastImports } from "#domain/contacts/past-imports.ts";
import type { PhoneDatabase } from "./database.ts";

export async function listPastImports(db: PhoneDatabase): Promise<PastImport[]> {
  return pastImports(await db.supporter_contacts.toArray());
}

export async function findPastImport(
  db: PhoneDatabase,
  importId: string,
): Promise<PastImport | undefined> {
  return (await listPastImports(db)).find(({ id }) => id === importId);
}
