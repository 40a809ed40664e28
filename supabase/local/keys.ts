import { randomBytes } from "node:crypto";
import { existsSync } from "node:fs";
import { readFile, rename, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { generateApiKey } from "@supabase/lite";
import { z } from "zod";

const keysSchema = z.object({ publishable: z.string(), secret: z.string(), jwtSecret: z.string() });

export type Keys = z.infer<typeof keysSchema>;

/** Made once for each data folder, so that sessions outlive a restart. */
export async function loadKeys(dataDir: string): Promise<Keys> {
  const file = join(dataDir, "keys.json");
  if (existsSync(file)) return keysSchema.parse(JSON.parse(await readFile(file, "utf8")));

  const keys: Keys = {
    publishable: (await generateApiKey("publishable")).key,
    secret: (await generateApiKey("secret")).key,
    jwtSecret: randomBytes(32).toString("hex"),
  };
  await writeFile(`${file}.new`, JSON.stringify(keys, null, 2), { mode: 0o600 });
  await rename(`${file}.new`, file);
  return keys;
}
