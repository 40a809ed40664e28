import type { Account } from "./calls.ts";

export function nameOf({ first_name, last_name, email }: Account): string {
  return `${first_name} ${last_name}`.trim() || (email ?? "Someone with no name");
}
