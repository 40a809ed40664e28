import { generateTypescript, sortGeneratorMetadata } from "@supabase/postgrest-typegen/generation";
import { introspect } from "@supabase/postgrest-typegen/introspection";
import { CompiledQuery, type Kysely } from "kysely";

export const TYPES_FILE = new URL("../src/backend/database-types.ts", import.meta.url);

/** What `supabase gen types typescript` would write for this database. */
export async function generateDatabaseTypes(database: Kysely<unknown>): Promise<string> {
  const query = (text: string) => database.executeQuery(CompiledQuery.raw(text));
  const metadata = await introspect({ query }, { includedSchemas: ["public"] });
  const types = await generateTypescript(sortGeneratorMetadata(metadata), {
    detectOneToOneRelationships: true,
  });
  return `// Generated from the migrations by \`npm run types\`. Do not edit.\n\n${types}`;
}
