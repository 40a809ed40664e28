import { browserTests, LINT_AND_TYPES, runStages, unitTests } from "./stages.ts";

runStages([
  ...LINT_AND_TYPES,
  unitTests(["--project=!release"]),
  browserTests(["--project=long", "--project=app"]),
]);
