import { parseArgs } from "node:util";
import { Server } from "../e2e/support/server.ts";
import { ballots } from "./ballots.ts";
import type { Benchmark, Figure } from "./benchmark.ts";
import { bulkInvitations } from "./bulk-invitations.ts";
import { callSheets } from "./call-sheets.ts";
import { exporting } from "./export.ts";
import { archive, locate } from "./geography.ts";
import { importing, importingMost } from "./import.ts";
import { lists } from "./lists.ts";
import { matching } from "./matching.ts";
import { noAnswer } from "./no-answer.ts";
import { people } from "./people.ts";
import { search } from "./precinct-search.ts";
import { audits, weight } from "./public-site.ts";
import { pushCost } from "./push-cost.ts";
import { report } from "./report.ts";
import { idle, queue } from "./requests.ts";
import { rpcs } from "./rpcs/rpcs.ts";
import { save } from "./save.ts";
import { signUpBurst } from "./sign-up-burst.ts";
import { staffContacts } from "./staff-contacts.ts";
import { staffTabs } from "./staff-tabs.ts";
import { coldStart } from "./sync/cold-start.ts";
import { crowd } from "./sync/crowd.ts";
import { faults } from "./sync/faults.ts";
import { firstSync } from "./sync/first-sync.ts";
import { pullScale } from "./sync/pull-scale.ts";
import { send } from "./sync/send.ts";
import { storage } from "./sync/storage.ts";
import { turf } from "./turf/turf.ts";
import { turnout } from "./turnout.ts";
import { volunteers } from "./volunteers.ts";
import { voters } from "./voters.ts";

const BENCHMARKS: Record<string, Benchmark> = {
  send,
  "first-sync": firstSync,
  faults,
  "pull-scale": pullScale,
  "cold-start": coldStart,
  crowd,
  storage,
  save,
  "no-answer": noAnswer,
  queue,
  idle,
  search,
  import: importing,
  "import-save": importingMost,
  "staff-tabs": staffTabs,
  "staff-contacts": staffContacts,
  "bulk-invitations": bulkInvitations,
  "sign-up-burst": signUpBurst,
  voters,
  ballots,
  "call-sheets": callSheets,
  export: exporting,
  people,
  lists,
  turnout,
  report,
  volunteers,
  rpcs,
  turf,
  matching,
  "push-cost": pushCost,
  archive,
  locate,
  weight,
  lighthouse: audits,
};

const { values } = parseArgs({ options: { only: { type: "string" }, json: { type: "boolean" } } });
const chosen = Object.entries(BENCHMARKS).filter(([name]) => !values.only || name === values.only);
if (chosen.length === 0) {
  console.error(`--only takes one of: ${Object.keys(BENCHMARKS).join(", ")}.`);
  process.exit(2);
}

const figures: Figure[] = [];
const server = await new Server().start();
try {
  for (const [, benchmark] of chosen) {
    for (const figure of await benchmark(server)) {
      const { name, value, target, met } = figure;
      if (!values.json) console.log(`${met ? "met   " : "MISSED"}  ${name}: ${value} (${target})`);
      figures.push(figure);
    }
  }
} finally {
  await server.dispose();
}

if (values.json) console.log(JSON.stringify(figures, null, 2));
process.exitCode = figures.every(({ met }) => met) ? 0 : 1;
