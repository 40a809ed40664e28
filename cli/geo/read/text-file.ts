import { readFile, stat } from "node:fs/promises";
import { decodeText } from "#domain/formats/decode.ts";
import { tidyLine } from "#domain/formats/text.ts";
import { SetupError } from "#operations/setup-error.ts";
import { refuseOversize } from "./size-limit.ts";

export async function readBytes(file: string): Promise<Uint8Array> {
  refuseOversize(file, (await stat(file).catch(() => null))?.size ?? 0);
  return readFile(file).catch((error: NodeJS.ErrnoException) => {
    throw new SetupError(`Cannot read ${file} (${error.code}).`);
  });
}

export async function readText(file: string): Promise<string> {
  return decodeText(await readBytes(file));
}

/** `format` is what the message calls it. */
export async function readJson(file: string, format: "JSON" | "GeoJSON"): Promise<unknown> {
  const text = await readText(file);
  try {
    return JSON.parse(text);
  } catch (error) {
    const cause = tidyLine((error as Error).message);
    throw new SetupError(`${file} is not ${format}, or was cut short: ${cause}.`);
  }
}
