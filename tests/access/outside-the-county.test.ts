import { afterAll, beforeAll, expect, test } from "vitest";
import { fillDatabase } from "../../cli/contents.ts";
import { openCampaign } from "../support/campaign.ts";
import { matchWaiting } from "../support/matching.ts";
import { newOrganizer, newStaffMember } from "../support/people.ts";
import { callOf, LIST_RPCS } from "../support/rpcs.ts";
import { argumentsFor } from "./arguments.ts";
import { rolledBack } from "./rolled-back.ts";
import { MARK, MORE_WORK, PRIVATE_IDS, settleStory } from "./story-county.ts";
import { RPCS } from "./who-may.ts";

// Every RPC that an organizer has and a supporter lacks, asked about Story County by Carroll's organizer.
// Story's own organizer asks the same, to show that each check can fail.

const EVERY_RIGHT = { can_export: true, can_write: true };

/** Anyone may use these on their own ground, so they are written to whatever is asked. */
const ALWAYS_WRITTEN = ["audit_log", "rate_limits"];

const WRITES = `
  select relname as name, n_tup_ins + n_tup_upd + n_tup_del as writes from pg_stat_xact_user_tables
  where schemaname !~ '^pg_temp'`;

let campaign;
let insider;
let outsider;
let calls;
let storyIds;
let privateIds;

beforeAll(async () => {
  campaign = await openCampaign();
  await fillDatabase(campaign.backend, { demo: true });
  await matchWaiting(campaign);
  const staff = await newStaffMember(campaign);
  insider = await newOrganizer(staff, ["Story"], EVERY_RIGHT);
  outsider = await newOrganizer(staff, ["Carroll"], EVERY_RIGHT);

  const ids = await settleStory(campaign, insider);
  storyIds = Object.values(ids)
    .flat()
    .filter((id) => id !== ids.script);
  privateIds = new Set((await campaign.query(PRIVATE_IDS)).map(({ id }) => id));
  calls = (await campaign.query(LIST_RPCS))
    .filter(({ name }) => RPCS[name].includes("organizer") && !RPCS[name].includes("supporter"))
    .flatMap((rpc) => argumentsFor(rpc, ids, MARK).map((given) => ({ rpc, given })));
});

afterAll(() => campaign.close());

/** What was answered, and which tables were written. */
function outcomeOf(caller, { rpc, given }) {
  return rolledBack(campaign, caller, async (run) => {
    const before = rpc.isStable ? [] : await run(WRITES);
    try {
      const answer = (await run(...callOf(rpc, given))).map((row) => row.answer).join("\n");
      const written = (rpc.isStable ? [] : await run(WRITES))
        .filter(({ name, writes }) => writes !== before.find((row) => row.name === name)?.writes)
        .map(({ name }) => name);
      return { answer, written: written.filter((name) => !ALWAYS_WRITTEN.includes(name)) };
    } catch (error) {
      if (!/^(PT|42501)/.test(error.code))
        return { answer: `A fault: ${error.message}`, written: [] };
      return { answer: `${error.code} ${error.message}`, written: [] };
    }
  });
}

const UUID = /[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}/g;
const nameOf = ({ rpc, given }) => `${rpc.name} ${JSON.stringify(given).replace(UUID, "id")}`;
const namesStory = ({ given }) => storyIds.some((id) => JSON.stringify(given).includes(id));

async function those(among, holds) {
  const found = [];
  for (const call of among) if (await holds(call)) found.push(nameOf(call));
  return found;
}

function shows(answer: string, given): boolean {
  const asked = JSON.stringify(given);
  const isTold = (id) => privateIds.has(id) && !asked.includes(id);
  return (
    answer.toLowerCase().includes(MARK.toLowerCase()) || (answer.match(UUID) ?? []).some(isTold)
  );
}

test("no answer has a name or an id from the other county, and none is a fault", async () => {
  const seenBy = (caller) =>
    those(calls, async (call) => {
      const { answer } = await outcomeOf(caller, call);
      expect.soft(answer, nameOf(call)).not.toMatch(/^A fault/);
      return shows(answer, call.given);
    });
  expect(await seenBy(outsider)).toEqual([]);
  expect((await seenBy(insider)).length).toBeGreaterThan(40);
});

test("nothing is written on the strength of an id from the other county", async () => {
  const naming = calls.filter((call) => !call.rpc.isStable && namesStory(call));
  const writtenBy = (caller) =>
    those(naming, async (call) => (await outcomeOf(caller, call)).written.length > 0);
  expect(await writtenBy(outsider)).toEqual([]);
  expect((await writtenBy(insider)).length).toBeGreaterThan(30);
});

test("no count moves with the other county's work", async () => {
  const reading = calls.filter(({ rpc }) => rpc.isStable);
  const answerTo = async (caller, call) =>
    (await outcomeOf(caller, call)).answer.replace(/"counted_at": "[^"]+"/, "");
  const earlier = new Map();
  for (const call of reading) {
    earlier.set(
      call,
      new Map([
        [outsider, await answerTo(outsider, call)],
        [insider, await answerTo(insider, call)],
      ]),
    );
  }
  for (const statement of MORE_WORK) await campaign.query(statement);

  const movedFor = (caller) =>
    those(
      reading,
      async (call) => (await answerTo(caller, call)) !== earlier.get(call).get(caller),
    );
  expect(await movedFor(outsider)).toEqual([]);
  expect((await movedFor(insider)).length).toBeGreaterThan(25);
});
