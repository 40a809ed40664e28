import { afterAll, beforeEach, expect, test } from "vitest";
import { callInput, calling, dial } from "../support/calls.ts";
import { openCampaign } from "../support/campaign.ts";
import { beginTransaction, skipWithoutPostgres } from "../support/databases.ts";
import { settingClaims } from "../support/sessions.ts";

let campaign;

beforeEach(async (context) => {
  skipWithoutPostgres(context);
  campaign ??= await openCampaign("PostgreSQL");
});

afterAll(() => campaign?.close());

const WAITING =
  "select from pg_stat_activity where datname = current_database() and wait_event_type = 'Lock'";

test("a wish for a sign is undone while it is made again, and neither deadlocks", async () => {
  const { phone, lines, voters } = await calling([["Ada"]], {}, campaign);
  const wish = { result: "canvassed", record_id: voters.Ada.id, follow_ups: ["yard_sign"] };
  const id = await dial(phone, lines[0], wish);
  await phone.sync();

  const undoing = await beginTransaction(campaign.databaseUrl);
  const asking = await beginTransaction(campaign.databaseUrl);
  for (const push of [undoing, asking]) await push.query(settingClaims(phone.owner));
  await undoing.query("select mutations.call_undo_v1($1, now())", [{ id }]);
  // The undo has moved Ada up the queue, and this moves her back.
  const asked = asking
    .query("select mutations.call_record_v1($1, now())", [callInput(lines[0], wish)])
    .then(asking.commit);
  await expect.poll(() => campaign.query(WAITING)).toHaveLength(1);
  await Promise.all([undoing.commit(), asked]);

  expect(
    await campaign.query(
      "select door_id from private.errands join private.errand_requests on errand_id = errands.id",
    ),
  ).toEqual([{ door_id: voters.Ada.door_id }]);
});
