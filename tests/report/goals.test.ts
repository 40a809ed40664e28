import { afterAll, beforeAll, expect, test } from "vitest";
import { addDays } from "#domain/formats/dates.ts";
import { goalsSchema, MAX_GOAL, mondayOf } from "#domain/report/goals.ts";
import { MEASURES } from "#domain/report/measures.ts";
import { pastTurnoutSchema } from "#domain/report/past-turnout.ts";
import { openCampaign } from "../support/campaign.ts";
import { type TwoCounties, twoCounties } from "../support/listed-counties.ts";
import { deleteAccount } from "../support/people.ts";
import { logged, rpc } from "../support/staff-calls.ts";

const NO_PLAN = { win_number: null, shares: {} };

let counties: TwoCounties;
let monday: string;

const goalsOf = async (reader) => goalsSchema.parse(await rpc(reader, "get_goals"));

beforeAll(async () => {
  counties = await twoCounties({}, await openCampaign());
  monday = mondayOf((await goalsOf(counties.staff)).today);
});

afterAll(() => counties.staff.campaign.close());

test("the win number is refused over one that its editor has not seen, and can be sent twice", async () => {
  const { staff, own, other } = counties;
  const save = (plan, seen = NO_PLAN) => rpc(staff, "save_win_number", { plan, seen });
  await expect(save({ win_number: 0, shares: {} })).rejects.toThrow("from 1 to");
  await expect(save({ win_number: MAX_GOAL + 1, shares: {} })).rejects.toThrow("from 1 to");
  await expect(save({ win_number: 9, shares: { [own.county]: 1.5 } })).rejects.toThrow(
    "whole numbers",
  );
  await expect(save({ win_number: 9, shares: { Atlantis: 9 } })).rejects.toThrow(
    "no county called",
  );
  await expect(save({ shares: { [own.county]: 9 } })).rejects.toThrow("Give the win number");

  const plan = { win_number: 1000, shares: { [own.county]: 600, [other.county]: 350 } };
  await save(plan);
  await save(plan);
  await expect(save({ win_number: 5, shares: {} })).rejects.toThrow("Someone else");
  expect(await goalsOf(staff)).toMatchObject({ win_number: 1000, shares: { length: 2 } });
  expect(await logged(staff, "win_number_set")).toEqual([{ ...plan, was: NO_PLAN }]);
});

test("a change of weekly goals leaves past weeks, and a colleague's change, as they were", async () => {
  const { staff, query } = counties;
  const past = { from_week: addDays(monday, -14), goals: { doors: 100 } };
  await query(`insert into private.weekly_goals (from_week, goals) values ($1, '{"doors": 100}')`, [
    past.from_week,
  ]);
  const save = (from_week, goals, seen = past.goals) =>
    rpc(staff, "save_weekly_goals", { from_week, goals, seen });
  await expect(save(addDays(monday, -7), {})).rejects.toThrow("That week is over");
  await expect(save(addDays(monday, 1), {})).rejects.toThrow("Monday");
  await expect(save(monday, { signs: 1 })).rejects.toThrow("Goals are for");
  await expect(save(monday, { doors: -1 })).rejects.toThrow("whole numbers");

  const next = {
    from_week: addDays(monday, 7),
    goals: Object.fromEntries(MEASURES.map((measure) => [measure, MAX_GOAL])),
  };
  await save(next.from_week, next.goals);
  await save(monday, { doors: 150 });
  await expect(save(monday, { doors: 170 })).rejects.toThrow("Someone else");
  await save(monday, { doors: 170 }, { doors: 150 });
  expect((await goalsOf(staff)).weekly).toEqual([
    past,
    { from_week: monday, goals: { doors: 170 } },
    next,
  ]);
  expect(await logged(staff, "weekly_goals_set")).toHaveLength(3);
});

test("an organizer reads their own share and goals and changes none, and the goals go with their account", async () => {
  const { staff, organizer, neighbor, own, query } = counties;
  const change = (organizer_id, calls) => ({
    organizer_id,
    from_week: monday,
    goals: { calls },
    seen: {},
  });
  await rpc(staff, "save_weekly_goals", change(organizer.id, 40));
  await rpc(staff, "save_weekly_goals", change(neighbor.id, 77));
  await expect(rpc(staff, "save_weekly_goals", change(staff.id, 1))).rejects.toThrow(
    "not an organizer",
  );

  const weekly = [{ from_week: monday, goals: { calls: 40 } }];
  expect(await goalsOf(organizer)).toMatchObject({
    win_number: 600,
    shares: [{ county: own.county, share: 600 }],
    weekly,
    organizers: [{ user_id: organizer.id, weekly }],
  });
  for (const [call, given] of Object.entries({
    save_weekly_goals: change(organizer.id, 1),
    save_win_number: { plan: NO_PLAN, seen: NO_PLAN },
    get_past_turnout: {},
    count_past_turnout: {},
  })) {
    await expect(rpc(organizer, call, given)).rejects.toThrow("Only staff");
  }

  expect(await rpc(organizer, "export_my_data")).toMatchObject({ weekly_goals: weekly });
  await deleteAccount(neighbor).throwOnError();
  expect(
    await query("select organizer_id from private.weekly_goals where organizer_id is not null"),
  ).toEqual([{ organizer_id: organizer.id }]);
});

test("past turnout counts today's voters who voted then, and goes stale with an import", async () => {
  const { staff, own, other, query } = counties;
  expect(await rpc(staff, "get_past_turnout")).toBeNull();
  expect((await rpc(staff, "count_past_turnout")).elections).toEqual([]);

  await query(`insert into private.elections values
    ('general', '2022-11-08'), ('special', '2022-11-08'), ('general', '2024-11-05'), ('general', current_date + 9)`);
  await query(`
    update private.voters set
      votes = case first_name when 'Ada' then '{"2022-11-08": "P", "2024-11-05": "A"}' else '{"2024-11-05": "P"}' end::jsonb,
      left_at = case first_name when 'Zed' then now() end`);
  const counted = pastTurnoutSchema.parse(await rpc(staff, "count_past_turnout"));
  expect(counted.elections).toEqual(
    ["2024-11-05", "2022-11-08"].map((day) => ({ day, kind: "general" })),
  );
  expect(counted.counties).toContainEqual({
    county: own.county,
    registered: 2,
    voted: { "2022-11-08": 1, "2024-11-05": 2 },
  });
  expect(counted.counties).toContainEqual({ county: other.county, registered: 0, voted: {} });
  expect(await rpc(staff, "get_past_turnout")).toEqual({ ...counted, is_stale: false });

  const file = { file_name: "list.csv", fingerprint: "list", headers: ["Name"], mapping: {} };
  await rpc(staff, "finish_voter_import", {
    import_id: (await rpc(staff, "start_voter_import", file)).id,
  });
  expect((await rpc(staff, "get_past_turnout")).is_stale).toBe(true);
});
