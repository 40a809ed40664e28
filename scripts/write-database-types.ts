import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { openBackend } from "#local/backend.ts";
import { generateDatabaseTypes, TYPES_FILE } from "./database-types.ts";

const dataDir = await mkdtemp(join(tmpdir(), "porchlight-types-"));
const backend = await openBackend({ dataDir });
await writeFile(TYPES_FILE, await generateDatabaseTypes(backend.database));
await backend.close();
await rm(dataDir, { recursive: true });
