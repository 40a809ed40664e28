import { createHash } from "node:crypto";
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
} from "node:fs";
import { join, resolve } from "node:path";
import { ROOT } from "../../cli/build.ts";

type Recipe = {
  name: string;
  /** Every file that the folder's contents depend on. */
  inputs: string[];
  /** Fills an empty folder. */
  make(folder: string): Promise<unknown>;
};

const CACHE = join(ROOT, "node_modules/.cache/porchlight");

/** A folder that is made once for each state of its inputs. Copy it before changing it. */
export async function cachedFolder({ name, inputs, make }: Recipe, cache = CACHE) {
  const hash = createHash("sha256");
  for (const file of inputs) hash.update(file).update(readFileSync(resolve(ROOT, file)));
  const versions = join(cache, name);
  const folder = join(versions, hash.digest("hex").slice(0, 16));
  if (existsSync(folder)) return folder;

  // Made aside and renamed, so that a run that is stopped, or another at once, finds no half of one.
  mkdirSync(versions, { recursive: true });
  const aside = mkdtempSync(`${versions}-`);
  try {
    await make(aside);
    for (const old of readdirSync(versions).map((version) => join(versions, version))) {
      if (old !== folder) rmSync(old, { recursive: true, force: true });
    }
    try {
      renameSync(aside, folder);
    } catch (error) {
      if (!existsSync(folder)) throw error;
    }
    return folder;
  } finally {
    rmSync(aside, { recursive: true, force: true });
  }
}
