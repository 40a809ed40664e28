import { browserTests, runStages, unitTests } from "./stages.ts";

await runStages([unitTests(["--project=release"]), browserTests(["--project=release"])]);
