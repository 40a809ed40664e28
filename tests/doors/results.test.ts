import { beforeAll, expect, test } from "vitest";
import { addUpDoors, contactRate, supportRate } from "#domain/doors/figures.ts";
import { addDoor } from "#domain/mutations/add-door.ts";
import { exportedVisits } from "../support/exported-visits.ts";
import { newStaffMember } from "../support/people.ts";
import { logged, rpc } from "../support/staff-calls.ts";
import { addTurf, doorsOn, knock, knockEarlier, phoneWithTurf, walking } from "../support/turfs.ts";

let staff;
let campaign;

beforeAll(async () => {
  staff = await newStaffMember();
  campaign = staff.campaign;
});

const results = (round?) => rpc(staff, "get_door_results", { round });

const rated = (door, person, support) => ({
  voter_id: door.people[person].id,
  result: "canvassed",
  support,
});

test("a door and a person count once, by what was said last, whichever phone syncs first", async () => {
  const { turf, phone, doors } = await walking([["Ada", "Al"], ["Bo"], ["Cy"], ["Di"]]);
  const second = await phoneWithTurf(turf);
  await knockEarlier(phone, doors[0], rated(doors[0], 0, 5));
  await knock(phone, doors[0], rated(doors[0], 1, 3));
  await knock(phone, doors[1]);
  await knock(second, doors[1]);
  await knock(second, doors[2], { result: "refused" });
  await knock(second, doors[0], rated(doors[0], 0, 1));
  await knock(second, doors[0]);
  await second.sync();
  await phone.sync();

  const [figures, ...others] = await results(turf.round_id);
  expect(others).toEqual([]);
  expect(figures).toEqual({
    precinct: { id: turf.precinct_id, name: expect.any(String), county: expect.any(String) },
    knocked: 3,
    canvassed: 1,
    support: [1, 0, 1, 0, 0],
  });
  expect([contactRate(figures), supportRate(figures)]).toEqual([100 / 3, 50]);
});

test("each round has its own figures, and all rounds count a door that both knocked once", async () => {
  const before = addUpDoors(await results());
  const { turf, phone, doors } = await walking([["Ada"]]);
  await knock(phone, doors[0], rated(doors[0], 0, 4));
  await phone.sync();
  const later = await addTurf(campaign, []);
  await campaign.query(
    `insert into private.turf_doors (turf_id, door_id, position, voter_ids)
    select $1, door_id, position, voter_ids from private.turf_doors where turf_id = $2`,
    [later.id, turf.id],
  );
  const rounds = async () => (await rpc(staff, "get_walked_rounds")).map(({ id }) => id);
  expect(await rounds()).not.toContain(later.round_id);
  const second = await phoneWithTurf(later);
  await knock(second, (await doorsOn(second))[0], rated(doors[0], 0, 2));
  await second.sync();

  expect((await rounds()).slice(0, 2)).toEqual([later.round_id, turf.round_id]);
  expect(await results(turf.round_id)).toMatchObject([{ support: [0, 0, 0, 1, 0] }]);
  expect(await results(later.round_id)).toMatchObject([{ support: [0, 1, 0, 0, 0] }]);
  const after = addUpDoors(await results());
  expect(after.knocked - before.knocked).toBe(1);
  expect(after.support.map((count, at) => count - before.support[at])).toEqual([0, 1, 0, 0, 0]);
});

test("a door added with no turf and no precinct is counted, and exported with no id", async () => {
  const { phone, turf } = await walking([]);
  const unplaced = async () => addUpDoors((await results()).filter(({ precinct }) => !precinct));
  const before = await unplaced();
  const id = crypto.randomUUID();
  const address = { house_number: "7", street: "Oak St", unit: "2", city: turf.city, zip_code: "" };
  const nowhere = { turf_id: null, precinct_id: null, longitude: null, latitude: null };
  await phone.outbox.record([addDoor.intent({ id, ...address, ...nowhere }, "A door")]);
  await knock(phone, await phone.db.turf_doors.get(id), { result: "canvassed", support: 1 });
  await phone.sync();

  const after = await unplaced();
  expect([after.knocked - before.knocked, after.support[0] - before.support[0]]).toEqual([1, 1]);
  expect((await exportedVisits(staff)).filter(({ City }) => City === turf.city)).toMatchObject([
    { REGN_NUM: "", Address: "7 Oak St #2", Support: "1", Round: "" },
  ]);
});

test("the export has a line for each person, by id, with the wording asked and no formula", async () => {
  const { turf, phone, doors } = await walking([["=Ada", "Al"]]);
  const [ada, al] = await campaign.query(
    `with changed as (update private.voters set van_id = 'V' || id where door_id = $1 returning *)
    select * from changed order by first_name = 'Al'`,
    [doors[0].door_id],
  );
  const [script] = await campaign.query(`
    insert into private.scripts (version, opening, questions)
    select coalesce(max(version), 0) + 1, 'Hello',
      '[{"text": "Farm?", "choices": ["Yes", "No"]}, {"text": "Rent?", "choices": ["+1", "No"]}]'
    from private.scripts returning id, version`);
  await knock(phone, doors[0], { left_literature: true });
  await phone.sync();
  await knock(phone, doors[0], {
    voter_id: ada.id,
    result: "canvassed",
    support: 2,
    script_id: script.id,
    answers: [null, 0],
    note: '@dog, "big"\nback door',
  });
  await phone.sync();

  const [one, other, last, ...more] = await exportedVisits(staff, turf.round_id);
  expect(more).toEqual([]);
  expect([one.REGN_NUM, other.REGN_NUM].sort()).toEqual([ada.regn_num, al.regn_num].sort());
  expect(one).toMatchObject({ Result: "Not Home", "Whole door": "yes", "Left literature": "yes" });
  expect(last).toMatchObject({
    REGN_NUM: ada.regn_num,
    VANID: ada.van_id,
    "First name": "'=Ada",
    Support: "2",
    Note: `'@dog, "big"\nback door`,
    "Script version": String(script.version),
    "Answer 1": "",
    "Question 2": "Rent?",
    "Answer 2": "'+1",
  });
});

test("figures and export are whole past 1,000 visits of one instant, and logged once", async () => {
  const exporter = await newStaffMember();
  const turf = await addTurf(campaign, []);
  await campaign.query(
    `with door as (
      insert into private.doors (house_number, street, city, precinct_id)
      select number, 'Long St', $1, $2 from generate_series(1, 1200) as number returning id
    ), entry as (
      insert into private.turf_doors (turf_id, door_id, position) select $3, id, 0 from door returning *
    )
    insert into private.visits (id, turf_id, turf_door_id, door_id, result, visited_at)
    select gen_random_uuid(), turf_id, id, door_id, 'not_home', now() from entry`,
    [turf.city, turf.precinct_id, turf.id],
  );

  expect(await results(turf.round_id)).toMatchObject([{ knocked: 1200, canvassed: 0 }]);
  const addresses = (await exportedVisits(exporter, turf.round_id)).map(({ Address }) => Address);
  expect([addresses.length, new Set(addresses).size]).toEqual([1200, 1200]);
  expect(await logged(exporter, "visits_exported")).toEqual([{ visits: 1200, round: "Spring" }]);
  await expect(rpc(staff, "export_visits", { take: 2001 })).rejects.toThrow("1 to 2,000");
});
