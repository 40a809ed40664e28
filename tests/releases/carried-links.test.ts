import { sql } from "kysely";
import { expect, test } from "vitest";
import { upgradedAfter } from "./upgraded.ts";

const DECIDED_IN_THE_FIRST_RELEASE = `
  do $$ begin
    insert into public.supporter_contacts (id, contact_name, contact_email, status)
    select md5(name)::uuid, name, 'lund@example.com', case name when 'Bob' then 'invited' else 'imported' end
    from unnest(array['Bob', 'Bobby', 'Robert', 'Mary', 'Lone']) as name;

    update public.supporter_contacts set duplicate_of = md5('Bob')::uuid where contact_name in ('Bobby', 'Robert');
    insert into private.dismissed_pairs
    values (least(md5('Mary'), md5('Robert'))::uuid, greatest(md5('Mary'), md5('Robert'))::uuid, '2026-07-04');
  end $$`;

test("an upgrade makes one person of 0.1.0's linked contacts, and keeps its dismissed pairs apart", async () => {
  const database = await upgradedAfter("0.1.0", DECIDED_IN_THE_FIRST_RELEASE);
  const { rows } = await sql`
    select
      contact_name as name,
      private.link_obstacle(id, md5('Bob')::uuid) as with_bob,
      id in (select id from private.counted_contacts) as is_counted
    from public.supporter_contacts
    order by contact_name`.execute(database);
  expect(rows).toEqual([
    { name: "Bob", with_bob: "already_linked", is_counted: true },
    { name: "Bobby", with_bob: "already_linked", is_counted: false },
    { name: "Lone", with_bob: null, is_counted: true },
    { name: "Mary", with_bob: "found_different", is_counted: true },
    { name: "Robert", with_bob: "already_linked", is_counted: false },
  ]);

  const apart =
    await sql`select decided_at::date::text as day from private.different_persons`.execute(
      database,
    );
  expect(apart.rows).toEqual([{ day: "2026-07-04" }]);
});
