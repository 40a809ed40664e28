import { expect, onTestFinished, test } from "vitest";
import { boardSchema } from "#domain/doors/board.ts";
import { MOST_DOORS_AT_ONCE } from "#domain/doors/place.ts";
import { openCampaign } from "../support/campaign.ts";
import { newStaffMember } from "../support/people.ts";
import { rpc } from "../support/staff-calls.ts";

const TURF_SIZE = 40;

test("a list past the limit asks for a narrower place, and one at the limit is cut at once", async () => {
  const campaign = await openCampaign();
  onTestFinished(campaign.close);
  const staff = await newStaffMember(campaign);
  await campaign.query(
    `with precinct as (
      insert into public.precincts (id, pctid_txt, name, county)
      select md5(n::text)::uuid, 'large ' || n, 'Ward ' || n, 'Large' from generate_series(0, 19) as n
    ), door as (
      insert into private.doors (house_number, street, city, precinct_id, longitude, latitude, located_by)
      select
        n % 100, n / 100 || ' St', case when n = 0 then 'Kelley' else 'Ames' end, md5((n % 20)::text)::uuid,
        n % 100 / 1e3, n / 100 / 1e3, 'file'
      from generate_series(0, $1::integer) as n
      returning id
    )
    insert into private.voters (door_id, first_name, last_name)
    select id, name, 'Sample' from door, unnest(array['Ada', 'Bo']) as name`,
    [MOST_DOORS_AT_ONCE],
  );
  const inRound = { target_round_id: crypto.randomUUID() };
  await rpc(staff, "save_round", { ...inRound, round_name: "All", round_criteria: {} });
  const board = async (place) =>
    boardSchema.parse(await rpc(staff, "get_turf_board", { ...inRound, place }));

  const whole = await board({});
  expect([whole.too_many.doors, whole.doors]).toEqual([MOST_DOORS_AT_ONCE + 1, []]);

  const ids = (await board({ town: "Ames" })).doors.map(({ id }) => id);
  const plans = Array.from({ length: ids.length / TURF_SIZE }, (_, at) => ({
    travel: "walking",
    door_ids: ids.slice(at * TURF_SIZE, (at + 1) * TURF_SIZE),
  }));
  await rpc(staff, "cut_turfs", { ...inRound, plans });

  const { doors, turfs } = await board({ town: "Ames" });
  expect(doors.filter(({ state }) => state === "waiting")).toHaveLength(MOST_DOORS_AT_ONCE);
  expect(new Set(turfs.map(({ name }) => name)).size).toBe(plans.length);
}, 300_000);
