import { browserTests, runStages, unitTests } from "./stages.ts";

runStages([unitTests(["--project=release"]), browserTests(["--project=release"])]);
