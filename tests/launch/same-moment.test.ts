import { beforeAll, expect, test } from "vitest";
import { sharedCampaign } from "../support/campaign.ts";
import { beginTransaction, skipWithoutPostgres } from "../support/databases.ts";
import { newLaunch } from "../support/launches.ts";
import { settingClaims } from "../support/sessions.ts";

const CROWD = 30;

let crowd: string[];

beforeAll(async () => {
  const { query } = await sharedCampaign();
  const added = await query(
    "insert into auth.users (id, email) select gen_random_uuid(), gen_random_uuid() || '@example.com' from generate_series(1, $1::integer) returning id",
    [CROWD],
  );
  crowd = added.map(({ id }) => id);
  await query("update public.profiles set email_verified = true where user_id = any ($1::uuid[])", [
    crowd,
  ]);
});

test.for([
  ["alone", 1],
  ["in pairs", 2],
])(
  "30 people who scan at once, %s, each get turf and none is given twice",
  async ([, each], context) => {
    skipWithoutPostgres(context);
    const { campaign, query, code, run, turfIds, roster } = await newLaunch(CROWD + 1);
    await run("set_launch", { in_pairs: each === 2 });

    // A connection each, all open before any of them asks.
    const phones = await Promise.all(crowd.map(() => beginTransaction(campaign.databaseUrl)));
    await Promise.all(
      phones.map((phone, at) =>
        phone.query(
          `${settingClaims({ id: crowd[at] })}, set_config('role', 'authenticated', true)`,
        ),
      ),
    );
    await Promise.all(
      phones.map(async (phone) => {
        await phone.query("select public.join_launch($1, 'turf')", [code]);
        await phone.commit();
      }),
    );

    const held = await query(
      `select count(*)::integer as people, array_agg(user_id::text) as ids
    from private.turf_assignments where turf_id = any ($1::uuid[]) group by turf_id`,
      [turfIds],
    );
    expect(held.map(({ people }) => people)).toEqual(Array(CROWD / each).fill(each));
    expect(held.flatMap(({ ids }) => ids).sort()).toEqual([...crowd].sort());
    expect((await roster()).map(({ attendance }) => attendance)).toEqual(
      Array(CROWD).fill("attended"),
    );
  },
);
