import { expect, test } from "vitest";
import { tallyCaptaincy } from "#store/precinct-queries.ts";
import { newStaffMember, newVerifiedSupporter } from "../support/people.ts";
import { newPhone } from "../support/phone.ts";
import { rpc } from "../support/staff-calls.ts";

test("a county's captain has all 42 of its precincts on their phone, each with its contacts", async () => {
  const [staff, captain] = [await newStaffMember(), await newVerifiedSupporter()];
  const county = crypto.randomUUID();
  const precincts = await staff.campaign.query(
    `insert into public.precincts (pctid_txt, name, county)
    select gen_random_uuid(), number, $1 from generate_series(1, 42) as number returning id`,
    [county],
  );
  const busy = [precincts[0].id, precincts[41].id];
  for (const precinct_id of busy) {
    await staff.addContact({ precinct_id, contact_email: `${precinct_id}@example.com` });
  }
  await rpc(staff, "appoint_captain", { target_user_id: captain.id, target_county: county });
  const phone = await newPhone(captain);
  await phone.sync();

  const led = await tallyCaptaincy(phone.db);
  expect([led.counties, led.precincts.length]).toEqual([[county], 42]);
  const counted = led.precincts.filter(({ contacts }) => contacts === 1);
  expect(counted.map(({ id }) => id).sort()).toEqual(busy.sort());
});
