import { sql } from "kysely";
import { expect, test } from "vitest";
import { upgradedAfter } from "./upgraded.ts";

const LEFT_BY_THE_FIRST_RELEASE = `
  do $$ begin
    insert into public.supporter_contacts (contact_name, address, city, state, zip_code)
    select name, '12 Oak St, Ames, IA 50010', 'Ames', 'IA', '50010'
    from unnest(array['Chosen', 'Moved', 'Next door', 'Stayed']) as name;

    update public.supporter_contacts
    set address = case contact_name
      when 'Next door' then '14 Oak St, Ames, IA 50010'
      else '5 Elm St, Sioux City, IA 51101'
    end
    where contact_name <> 'Stayed';
    update public.supporter_contacts
    set placement = case contact_name when 'Chosen' then 'chosen' else 'zip_guess' end;
    delete from private.contact_homes;

    insert into public.events (event_type, location, starts_on, ends_on)
    values ('Rally', 'Legion hall', '2026-07-04', '2026-07-04');
    update public.supporter_contacts
    set event_id = (select id from public.events), source = 'Event: Rally - Spoiled'
    where contact_name = 'Stayed';
  end $$`;

test("an upgrade mends the contacts that 0.1.0 left in their former town, or at a misnamed event", async () => {
  const database = await upgradedAfter("0.1.0", LEFT_BY_THE_FIRST_RELEASE);
  const { rows } = await sql`
    select city, zip_code, placement, source, id in (select contact_id from private.contact_homes) as is_queued
    from public.supporter_contacts
    order by contact_name`.execute(database);

  const asItWas = { city: "Ames", zip_code: "50010", placement: "zip_guess", is_queued: false };
  expect(rows).toMatchObject([
    { placement: "chosen", is_queued: false },
    { city: null, zip_code: null, placement: "waiting", is_queued: true },
    asItWas,
    { ...asItWas, source: "Event: Rally - Legion hall" },
  ]);
  const events = await sql`select location, visibility, cancelled_at from public.events`.execute(
    database,
  );
  expect(events.rows).toEqual([
    { location: "Legion hall", visibility: "team", cancelled_at: null },
  ]);
});
