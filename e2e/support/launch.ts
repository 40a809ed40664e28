import { randomUUID } from "node:crypto";
import type { Page } from "@playwright/test";
import { button, field, fill } from "./actions.ts";

/** On the short form that a scanned code leads to. Gives the new account's address. */
export async function signUpForDoors(page: Page, firstName: string): Promise<string> {
  const Email = `${randomUUID()}@example.com`;
  await fill(page, { "First name": firstName, "Last name": "Walker", Email });
  await field(page, "Password").fill("correct horse");
  await field(page, "Phone (optional)").fill("712-555-0134");
  await button(page, "Sign up and get doors").click();
  return Email;
}
