import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { openCampaign } from "../support/campaign.ts";
import { importVoters, matchFile } from "../support/matching.ts";

const data = process.env.PORCHLIGHT_TEST_DATA;
const folder = data && join(data, "matching");
const read = (name) => readFileSync(join(folder, name));

test("of FEBRL's sign-ups, 99% get their voter and 60% are sure, with no sure one wrong", async ({
  skip,
}) => {
  skip(!folder || !existsSync(folder), "PORCHLIGHT_TEST_DATA has no folder called matching");
  const campaign = await openCampaign();
  onTestFinished(() => campaign.close());
  await importVoters(campaign, new File([read("voters.csv")], "voters.csv"));

  const [, ...lines] = read("answers.csv").toString().trim().split(/\r?\n/);
  const answers = new Map(lines.map((line) => line.split(",")));
  const matches = await matchFile(campaign, read("sign-ups.csv"));
  expect(matches.map(({ row }) => String(row))).toEqual([...answers.keys()]);

  const listed = [...answers.values()].filter(Boolean).length;
  const isRight = ({ row, regn_num }) => regn_num === answers.get(String(row));
  const sure = matches.filter((match) => match.sure);
  expect(sure.filter((match) => !isRight(match))).toEqual([]);
  expect(matches.filter(isRight).length / listed).toBeGreaterThanOrEqual(0.99);
  expect(sure.length / listed).toBeGreaterThanOrEqual(0.6);
});
