import { readFile } from "node:fs/promises";
import { z } from "zod";
import { decodeText } from "#domain/formats/decode.ts";
import { SetupError } from "#operations/setup-error.ts";
import { fileProblem, writeProblem } from "../file-problem.ts";
import type { Settings } from "../settings.ts";
import { withCampaign } from "../with-campaign.ts";
import { writePrivately } from "./backup-file.ts";
import { CARRIED_OVER, lostSince, moment, WHAT_FOLLOWS } from "./report.ts";

// For a restore by Supabase's dashboard or by pg_restore. These use only the service role's RPCs.

const ITEMS_AT_ONCE = 500;

const carryOverSchema = z.object({
  takenAt: z.iso.datetime(),
  parts: z.array(z.object({ part: z.string(), items: z.array(z.json()) })),
});

async function readCarryOver(path: string): Promise<z.infer<typeof carryOverSchema>> {
  const bytes = await readFile(path).catch((error) => {
    throw new SetupError(`Cannot read ${path}: ${fileProblem(error)}`);
  });
  try {
    return carryOverSchema.parse(JSON.parse(decodeText(bytes)));
  } catch {
    throw new SetupError(`${path} is damaged, or was not written by porchlight before-restore.`);
  }
}

export async function beforeRestore(settings: Settings, path: string): Promise<void> {
  const takenAt = new Date().toISOString();
  const { data: parts } = await withCampaign(settings, async (client) =>
    client.rpc("get_carry_over").throwOnError(),
  );
  await writePrivately(path, JSON.stringify({ takenAt, parts }), readCarryOver).catch((error) => {
    throw new SetupError(`Nothing was written to ${path}: ${writeProblem(error)}`);
  });
  console.log(`Saved. After the restore, run: porchlight after-restore TIME ${path}`);
}

function parseTime(text: string): string {
  const withZone = z.union([
    z.iso.datetime({ offset: true }),
    z.iso.datetime({ offset: true, precision: -1 }),
  ]);
  if (!withZone.safeParse(text).success || Date.parse(text) > Date.now()) {
    throw new SetupError(
      `TIME is when the backup was made, with its zone, as in 2026-10-31T03:00Z. "${text}" is not.`,
    );
  }
  return new Date(text).toISOString();
}

export async function afterRestore(settings: Settings, time: string, path?: string): Promise<void> {
  const restored_to = parseTime(time);
  const saved = path === undefined ? undefined : await readCarryOver(path);
  if (saved && saved.takenAt < restored_to) {
    throw new SetupError(`${path} is from ${moment(saved.takenAt)}, before the backup was made.`);
  }

  await withCampaign(settings, async (client) => {
    const known = saved && { known_until: saved.takenAt };
    await client.rpc("begin_after_restore", { restored_to, ...known }).throwOnError();
    for (const { part, items } of saved?.parts ?? []) {
      for (let at = 0; at < items.length; at += ITEMS_AT_ONCE) {
        const stretch = items.slice(at, at + ITEMS_AT_ONCE);
        const { error } = await client.rpc("carry_over", { part, items: stretch });
        if (error) throw new SetupError(`It stopped: ${error.message}\nRun it again to go on.`);
      }
    }
  });
  const outcome = saved
    ? `${CARRIED_OVER} They are as of ${moment(saved.takenAt)}.\n` +
      `Lost: accounts made and passwords changed since ${moment(restored_to)}.`
    : lostSince(restored_to);
  console.log(`${outcome}\n${WHAT_FOLLOWS}`);
}
