import { sql } from "kysely";
import { expect, test } from "vitest";
import { upgradedAfter } from "./upgraded.ts";

async function secretAfterUpgrading(passwordHash) {
  const database = await upgradedAfter(
    "0.1.0",
    `insert into auth.users (id, email, encrypted_password)
    values (gen_random_uuid(), 'first@example.com', '${passwordHash}')`,
  );
  return (await sql`select secret from private.campaign_key`.execute(database)).rows[0].secret;
}

test("a backup of 0.1.0 gets the secret that its database got, and another campaign does not", async () => {
  const secret = await secretAfterUpgrading("salted hash");
  expect(await secretAfterUpgrading("salted hash")).toBe(secret);
  expect(await secretAfterUpgrading("another")).not.toBe(secret);
});
