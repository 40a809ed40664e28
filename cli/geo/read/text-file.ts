import { readFile } from "node:fs/promises";
import { tidyLine } from "#domain/formats/text.ts";
import { SetupError } from "#operations/setup-error.ts";

function decode(bytes: Uint8Array): string {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return new TextDecoder("utf-16le").decode(bytes);
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return new TextDecoder("utf-16be").decode(bytes);
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder("windows-1252").decode(bytes);
  }
}

export function readBytes(file: string): Promise<Uint8Array> {
  return readFile(file).catch((error: NodeJS.ErrnoException) => {
    throw new SetupError(`Cannot read ${file} (${error.code}).`);
  });
}

export async function readText(file: string): Promise<string> {
  return decode(await readBytes(file));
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
