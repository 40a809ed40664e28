import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { parseInterface, readInterface } from "../../scripts/fixtures/interface.ts";
import { sharedCampaign } from "../support/campaign.ts";
import { PROJECT_ROOT } from "../support/folders.ts";
import { brokenPromises } from "./broken-promises.ts";
import { RELEASES, readFixture } from "./releases.ts";

test.each(RELEASES)("all of %s is here, or under Removed in CHANGELOG.md", async (version) => {
  const released = parseInterface(readFixture(version, "interface.txt"));
  const today = await readInterface((await sharedCampaign()).backend.database);
  const changelog = readFileSync(join(PROJECT_ROOT, "CHANGELOG.md"), "utf8");

  expect(released).toContainEqual(expect.objectContaining({ kind: "rpc", name: "sync_pull" }));
  expect(brokenPromises(released, today, changelog)).toEqual([]);
});

const BEFORE = parseInterface(`
bucket maps:
command geo load: --map --source
rpc find: words take?
rpc save: id note
table maps: id tiles
`);

const AFTER = parseInterface(`
command geo load: --map --vintage
rpc find: words take skip?
rpc save: id note? owner
table maps: id bounds
`);

test("a lost name, column or flag breaks a promise, and so does a newly required argument", () => {
  expect(brokenPromises(BEFORE, AFTER, "")).toEqual([
    "bucket `maps`",
    "command `geo load --source`",
    "rpc `find take`",
    "rpc `save owner`",
    "table `maps tiles`",
  ]);
});

test("only a line under Removed, with an upgrade step, releases one", () => {
  const changelog = [
    "### Removed",
    "- Bucket `maps`: read the table `maps tiles`.",
    "- RPC `find take`, `save`: call `search`.",
    "- Table `maps tiles`",
    "### Changed",
    "- Command `geo load --source`: it is quicker.",
  ].join("\n");

  expect(brokenPromises(BEFORE, AFTER, changelog)).toEqual([
    "command `geo load --source`",
    "table `maps tiles`",
  ]);
});
