import { availableParallelism } from "node:os";
import { browserTests, LINT_AND_TYPES, runStages, unitTests } from "./stages.ts";

// The browser tests take the other cores, and each Vitest worker has to warm up anew.
const workers = Math.max(1, Math.floor(availableParallelism() / 3));

await runStages([
  ...LINT_AND_TYPES,
  unitTests(["--project=!release", `--maxWorkers=${workers}`]),
  browserTests(["--project=long", "--project=app"]),
]);
