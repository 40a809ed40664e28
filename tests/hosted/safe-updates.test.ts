import { expect, test } from "vitest";
import { sharedCampaign } from "../support/campaign.ts";

// Supabase's API loads pg-safeupdate, which fails any update or delete with no where, inside a
// function too. Neither PGlite nor Debian has it, so the functions are read instead.

const WRITE =
  /\bdelete\s+from\b|(?<!\b(?:do|for|key)\s+)\bupdate\s+[\w.%$]+\s+(?:as\s+\w+\s+)?set\b/g;

function hasWhere(statement: string): boolean {
  let depth = 0;
  for (const [token] of statement.matchAll(/[();]|\bwhere\b/g)) {
    depth += { "(": 1, ")": -1 }[token] ?? 0;
    if (depth < 0 || token === ";") break;
    if (depth === 0 && token === "where") return true;
  }
  return false;
}

function writesEveryRow(source: string): boolean {
  const code = source.replace(/--.*/g, "").toLowerCase();
  return [...code.matchAll(WRITE)].some(({ index }) => !hasWhere(code.slice(index)));
}

test.for([
  ["delete from a; select where true", true],
  ["update a as b set c = (select 1 where true)", true],
  ["with gone as (delete from a returning *) select from gone where true", true],
  ["update a set c = f(1) where true", false],
  ["insert into a values (1) on conflict do update set c = 1", false],
])("%s: %s", ([source, expected]) => expect(writesEveryRow(source)).toBe(expected));

test("no function updates or deletes without a where", async () => {
  const functions = await (await sharedCampaign()).query(`
    select proname as name, pg_get_functiondef(oid) as source
    from pg_proc
    where pronamespace::regnamespace::text in ('public', 'private', 'mutations', 'phone')
      and prokind = 'f'`);
  expect(functions.length).toBeGreaterThan(100);
  expect(functions.filter(({ source }) => writesEveryRow(source)).map(({ name }) => name)).toEqual(
    [],
  );
});
