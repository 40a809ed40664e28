import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { openCampaign } from "../support/campaign.ts";

// On PGlite, whose roles are not shared with the other tests.
test("where there is a PostgREST, each role that it serves runs without JIT", async (context) => {
  const { query, close } = await openCampaign("PGlite");
  context.onTestFinished(close);
  await query("create role authenticator");
  await query(
    readFileSync(new URL("../../supabase/schemas/deployment/planner.sql", import.meta.url), "utf8"),
  );

  const roles = await query(
    "select rolname from pg_roles where 'jit=off' = any (rolconfig) order by 1",
  );
  expect(roles.flatMap(Object.values)).toEqual(["anon", "authenticated", "service_role"]);
});
