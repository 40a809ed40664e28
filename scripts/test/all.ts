import { browserTests, LINT_AND_TYPES, runStages, unitTests } from "./stages.ts";

// Either kind of test fills the cores by itself.
await runStages(
  [...LINT_AND_TYPES, unitTests(["--project=!release"])],
  [browserTests(["--project=long", "--project=app"])],
);
