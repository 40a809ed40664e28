import { readFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, expect, test } from "vitest";
import { resultsExport, votersExport } from "../../cli/voters/export-command.ts";
import { openCampaign } from "../support/campaign.ts";
import { scratchFolder } from "../support/folders.ts";
import { newStaffMember } from "../support/people.ts";
import { printedBy } from "../support/printed.ts";
import { rpc } from "../support/staff-calls.ts";
import { addTurf, doorsOn, knock, phoneWithTurf } from "../support/turfs.ts";

let settings;

// Ada, a Democrat, was not home, and Bo refused. The commands find the server stopped.
beforeAll(async () => {
  const campaign = await openCampaign();
  await campaign.query(
    "insert into public.precincts (pctid_txt, name, county) values ('1', 'Ward 1', 'Story')",
  );
  const turf = await addTurf(campaign, [["Ada"], ["Bo"]]);
  await campaign.query(`update private.voters
    set van_id = first_name || '1', party = case first_name when 'Ada' then 'Democrat' end`);
  const phone = await phoneWithTurf(turf, campaign);
  const [ada, bo] = await doorsOn(phone);
  await knock(phone, ada);
  await knock(phone, bo, { result: "refused" });
  await phone.sync();
  const list = { list_id: crypto.randomUUID(), name: "Our side", filter: { party: ["Democrat"] } };
  await rpc(await newStaffMember(campaign), "save_list", list);
  await campaign.close();
  settings = { dataDir: campaign.dataDir, databaseUrl: campaign.databaseUrl };
});

async function exported(command: typeof votersExport, option?: string) {
  const path = join(scratchFolder(), "export.csv");
  const printed = await printedBy(() => command(settings, path, option));
  const [, ...lines] = readFileSync(path, "utf8").trim().split("\r\n");
  return { printed, lines };
}

test("--list narrows the voters to a list, named in any case, and a wrong name gets the right ones", async () => {
  expect((await exported(votersExport)).lines).toHaveLength(2);
  const { printed, lines } = await exported(votersExport, " our SIDE");
  expect(printed).toContain("Saved 1 voter to");
  expect(lines).toEqual([expect.stringContaining(",Ada1,Ada Sample,100 Elm St,")]);
  await expect(exported(votersExport, "Ours")).rejects.toThrow(/The lists are:.*Our side/s);
});

test("results go out once, and --again writes a past export as it was", async () => {
  const first = await exported(resultsExport);
  expect(first.lines.toSorted()).toEqual([
    expect.stringMatching(/^Ada1,.*,Not Home,/),
    expect.stringMatching(/^Bo1,.*,Refused,/),
  ]);
  expect(first.printed).toContain("--again 1");

  expect(await exported(resultsExport)).toEqual({
    printed: expect.stringContaining("No result is new"),
    lines: [],
  });
  expect((await exported(resultsExport, "1")).lines).toEqual(first.lines);
  await expect(exported(resultsExport, "2")).rejects.toThrow("The latest is 1.");
});
