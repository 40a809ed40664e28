import { parseArgs } from "node:util";
import { z } from "zod";
import { formatCount } from "#domain/formats/text.ts";
import { buildIfStale } from "../../cli/build.ts";
import { ordinaryDisk, smallDisk } from "./disk.ts";
import { runTrial } from "./trial.ts";

const DATABASES = ["pglite", "postgres"] as const;

const optionsSchema = z.object({
  kills: z.coerce.number().int().min(0).default(20),
  fills: z.coerce.number().int().min(0).default(4),
  only: z.enum(DATABASES).optional(),
});

async function isSound(): Promise<boolean> {
  const text = { type: "string" } as const;
  const { values } = parseArgs({ options: { kills: text, fills: text, only: text } });
  const { data, error } = optionsSchema.safeParse(values);
  if (error) throw new Error(z.prettifyError(error));
  const { kills, fills, only } = data;

  buildIfStale();
  for (const database of only ? [only] : DATABASES) {
    console.error(database);
    const disk = fills > 0 ? smallDisk() : ordinaryDisk();
    const { mutations, breaches } = await runTrial({ database, kills, fills }, disk).finally(
      disk.release,
    );
    const { lost, doubled, refused, neverPulled } = breaches;
    console.log(
      `${database}: ${kills} kills, ${fills} full disks, ${formatCount(mutations)} mutations ` +
        `acknowledged; ${lost} lost, ${doubled} doubled, ${refused} refused, ${neverPulled} never pulled`,
    );
    if (Object.values(breaches).some(Boolean)) return false;
  }
  return true;
}

// After a failure the phones would go on trying for ever.
process.exit((await isSound().catch((error: Error) => console.error(error.message))) ? 0 : 1);
