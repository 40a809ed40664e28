import { sha256 } from "#domain/formats/sha256.ts";

/**
 * A form's id, from the key that only its sender's browser has. Staff see ids, so a correction
 * must show the key. `private.id_of_key` is the same in SQL.
 */
export async function idOfKey(key: string): Promise<string> {
  const digest = await sha256(key);
  return digest.replace(/^(.{8})(.{4})(.{3})(.{3})(.{12}).*/, "$1-$2-8$3-8$4-$5");
}

/** A visitor's signature follows its lead through any correction. */
export function signatureId(leadId: string): Promise<string> {
  return idOfKey(`signature ${leadId}`);
}
