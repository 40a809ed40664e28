import type { Account } from "./calls.ts";

export function addressOf({ email, email_verified }: Account): string {
  return email_verified ? email : `${email} · not verified`;
}
