import { inject } from "vitest";
import { openShadow } from "../../scripts/schema/shadow.ts";
import { createDatabase } from "../support/databases.ts";

/** On PostgreSQL where it is installed, since PGlite is slow to start. */
export async function openShadows() {
  const open = async () => openShadow(inject("postgresUrl") ? await createDatabase() : undefined);
  // One after the other, since both grant to roles that belong to the whole server.
  const [migrated, declared] = [await open(), await open()];
  return { migrated, declared, close: () => Promise.all([migrated.close(), declared.close()]) };
}
