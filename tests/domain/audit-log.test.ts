import { expect, test } from "vitest";
import { actionsOf, describeEntry, LOG_KINDS } from "#domain/accounts/audit-log.ts";
import { readSchema } from "../../scripts/schema/schema-files.ts";

test("an unknown action is spelled out with its names and counts, and no ids", () => {
  const entry = {
    action: "turf_cut",
    details: { user_id: crypto.randomUUID(), door_count: 40 },
    names: { user_id: "Ada Byron" },
    done_by: null,
  };
  expect(describeEntry(entry)).toEqual({
    who: "A former member",
    what: "is logged for “turf cut” (Ada Byron; door count: 40)",
  });
});

test("every action that the schema logs has a kind and a sentence", async () => {
  const sql = (await readSchema("supabase")).map((file) => file.sql);
  const inserts = /insert into public\.audit_log \(.*?\)\s+(?:values \(|select)\s*'(\w+[a-z])'/g;
  const logged = [...sql.join().matchAll(inserts)].map(([, action]) => action);

  expect(logged).toContain("contacts_exported");
  expect(LOG_KINDS.flatMap(actionsOf)).toEqual(expect.arrayContaining(logged));
});
