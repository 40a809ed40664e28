import { z } from "zod";
import { type Checked, check } from "#domain/forms/form.ts";

export type PinForm = { pin: string; again: string };

const pinFormSchema = z
  .object({ pin: z.string().regex(/^\d{4,8}$/, "A PIN is 4 to 8 digits."), again: z.string() })
  .refine(({ pin, again }) => pin === again, { path: ["again"], error: "The two PINs differ." });

export function checkPinForm(form: PinForm): Checked<PinForm, PinForm> {
  return check(pinFormSchema, form);
}

export type HashedPin = { salt: string; hash: string };

// People reuse their PINs, so it is not left to be read. No hash can stand up to trying them all.
const ITERATIONS = 100_000;

export async function hashPin(pin: string, salt: string = crypto.randomUUID()): Promise<HashedPin> {
  const bytes = (text: string) => new TextEncoder().encode(text);
  const key = await crypto.subtle.importKey("raw", bytes(pin), "PBKDF2", false, ["deriveBits"]);
  const recipe = { name: "PBKDF2", hash: "SHA-256", salt: bytes(salt), iterations: ITERATIONS };
  const bits = await crypto.subtle.deriveBits(recipe, key, 256);
  return { salt, hash: btoa(String.fromCharCode(...new Uint8Array(bits))) };
}

export async function isRightPin(pin: string, { salt, hash }: HashedPin): Promise<boolean> {
  return (await hashPin(pin, salt)).hash === hash;
}
