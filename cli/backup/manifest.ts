import { z } from "zod";
import { decodeText } from "#domain/formats/decode.ts";
import { BadBackup } from "./bad-backup.ts";

export const MANIFEST = "porchlight.json";
export const FORMAT = 1;

const manifestSchema = z.object({
  format: z.literal(FORMAT),
  takenAt: z.iso.datetime(),
  migrations: z.array(z.string()).min(1),
  batches: z.array(
    z.object({ entry: z.string(), table: z.string(), columns: z.array(z.string()), rows: z.int() }),
  ),
  sequences: z.record(z.string(), z.string()),
  files: z.array(
    z.object({
      entry: z.string(),
      bucket: z.string(),
      name: z.string(),
      mimetype: z.string(),
      cacheControl: z.string(),
    }),
  ),
  /** Listed in Storage, but not on the disk. */
  missingFiles: z.array(z.string()),
});

export type Manifest = z.infer<typeof manifestSchema>;

export const TOO_NEW = "It was made by a later version of Porchlight. Upgrade this one first.";

function parseJson(bytes: Uint8Array): unknown {
  try {
    return JSON.parse(decodeText(bytes));
  } catch {
    throw new BadBackup(`It is damaged: ${MANIFEST} is not JSON.`);
  }
}

export function parseManifest(bytes: Uint8Array): Manifest {
  const json = parseJson(bytes);
  if (z.object({ format: z.int().gt(FORMAT) }).safeParse(json).success) {
    throw new BadBackup(TOO_NEW);
  }
  const { data, error } = manifestSchema.safeParse(json);
  if (data) return data;
  const field = error.issues[0]?.path.join(".") || "content";
  throw new BadBackup(`It is damaged: ${MANIFEST} has no valid ${field}.`);
}
