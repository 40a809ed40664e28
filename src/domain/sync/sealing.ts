import type { Sealed, SealingKey } from "./records.ts";

const CIPHER = "AES-GCM";

function importKey(hex: string, use: "encrypt" | "decrypt") {
  const bytes = Uint8Array.from(hex.match(/../g) ?? [], (pair) => Number.parseInt(pair, 16));
  return crypto.subtle.importKey("raw", bytes, CIPHER, false, [use]);
}

export async function seal(value: unknown, { label, key }: SealingKey): Promise<Sealed> {
  const iv = crypto.getRandomValues(new Uint8Array(12));
  const text = new TextEncoder().encode(JSON.stringify(value));
  const bytes = await crypto.subtle.encrypt(
    { name: CIPHER, iv },
    await importKey(key, "encrypt"),
    text,
  );
  return { label, iv, bytes };
}

/** Null when this is not the key that sealed it. */
export async function unseal<Value>({ iv, bytes }: Sealed, key: string): Promise<Value | null> {
  try {
    const opener = await importKey(key, "decrypt");
    const text = await crypto.subtle.decrypt({ name: CIPHER, iv }, opener, bytes);
    return JSON.parse(new TextDecoder().decode(text));
  } catch {
    return null;
  }
}
