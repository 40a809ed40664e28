import { spawnSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { beforeAll, expect, test } from "vitest";
import { programOf } from "../../cli/programs.ts";
import { PROJECT_ROOT, scratchFolder } from "../support/folders.ts";

const RESTRICTED = "lint/style/noRestrictedImports";
const CYCLE = "lint/suspicious/noImportCycles";

const REFUSED = [
  ["src/features/field/capture/to-feature.ts", "#features/field/doors/door.ts", RESTRICTED],
  ["src/features/field/capture/to-sibling.ts", "../doors/door.ts", RESTRICTED],
  ["src/features/field/capture/deep/to-sibling.ts", "../../doors/door.ts", RESTRICTED],
  ["src/features/field/capture/to-app.ts", "#app/routes.ts", RESTRICTED],
  ["src/widgets/to-feature.ts", "#features/field/doors/door.ts", RESTRICTED],
  ["src/workspace/to-widget.ts", "#widgets/list.ts", RESTRICTED],
  ["src/store/to-workspace.ts", "#workspace/workspace.ts", RESTRICTED],
  ["src/ui/to-campaign.ts", "#campaign/campaign.ts", RESTRICTED],
  ["src/sync/to-react.ts", "react", RESTRICTED],
  ["src/store/to-sync.ts", "#sync/engine.ts", RESTRICTED],
  ["src/backend/to-embedded.ts", "#local/backend.ts", RESTRICTED],
  ["src/domain/to-store.ts", "#store/database.ts", RESTRICTED],
  ["src/domain/to-parent.ts", "../store/database.ts", RESTRICTED],
  ["src/domain/to-dexie.ts", "dexie", RESTRICTED],
  ["src/domain/to-browser.ts", "#browser/locks.ts", RESTRICTED],
  ["src/browser/to-store.ts", "#store/database.ts", RESTRICTED],
  ["src/domain/hen.ts", "./egg.ts", CYCLE],
  ["src/domain/egg.ts", "#domain/hen.ts", CYCLE],
  ["src/sync/to-backend.ts", "#backend/calls.ts", RESTRICTED],
  ["src/campaign/to-store.ts", "#store/database.ts", RESTRICTED],
  ["operations/demo/to-command.ts", "../../cli/programs.ts", RESTRICTED],
  ["operations/to-embedded.ts", "#local/backend.ts", RESTRICTED],
  ["operations/to-embedded-by-path.ts", "../supabase/local/backend.ts", RESTRICTED],
  ["supabase/local/to-command.ts", "../../cli/programs.ts", RESTRICTED],
];

const ALLOWED = [
  ["src/app/to-feature.ts", "#features/field/doors/door.ts"],
  ["src/features/field/capture/to-widget.ts", "#widgets/list.ts"],
  ["src/features/field/capture/to-own-file.ts", "./form.ts"],
  ["src/store/to-domain.ts", "#domain/contact.ts"],
  ["supabase/local/to-operations.ts", "#operations/setup-error.ts"],
];

const REQUESTS = [
  'action.mutate((client) => client.rpc("end_turf"))',
  'action.mutate((api) => api.from("profiles").select())',
  'action.mutate((client) => client.storage.from("member-photos").list())',
  'action.mutate((client) => client.functions.invoke("unsubscribe"))',
  'action.mutate(functionCall("unsubscribe", {}))',
  'callAsVisitor<string>(server, "/rest/v1/news_articles")',
  "askAs(caller, call)",
  'useServerQuery(["turf"], call)',
];

const requestIn = (file) => (code, index) => [file.replace("*", `number-${index}`), code];

const STRAY_REQUESTS = [
  ...REQUESTS.map(requestIn("src/features/field/turf/*.tsx")),
  ["src/features/field/turf/turf-calls.ts", REQUESTS[0]],
  ["src/widgets/staff/use-turf.ts", REQUESTS[0]],
];

const PROPER_CODE = [
  ...REQUESTS.map(requestIn("src/features/field/*/calls.ts")),
  ["src/widgets/staff/calls.ts", REQUESTS[0]],
  ["src/features/field/turf/named-call.tsx", "action.mutate(endTurf(id))"],
  ["src/features/field/turf/array.tsx", "Array.from(doors)"],
];

let diagnostics;

beforeAll(() => {
  const folder = scratchFolder();
  function write(file, text) {
    const path = join(folder, file);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, text);
  }
  for (const file of ["biome.json", "package.json", "scripts/calls-in-one-file.grit"]) {
    write(file, readFileSync(join(PROJECT_ROOT, file)));
  }
  for (const [file, code] of [...STRAY_REQUESTS, ...PROPER_CODE]) write(file, `${code};\n`);
  for (const [file, target] of [...REFUSED, ...ALLOWED]) {
    write(file, `import { thing as other } from "${target}";\nexport const thing = other;\n`);
  }
  write("simulator/hen.ts", 'import type { Egg } from "./egg.ts";\nexport type Hen = Egg[];\n');
  write("simulator/egg.ts", 'import type { Hen } from "./hen.ts";\nexport type Egg = Hen[];\n');
  const lint = ["lint", "--vcs-enabled=false", "--reporter=json", "--max-diagnostics=none"];
  const { stdout } = spawnSync(process.execPath, [programOf("@biomejs/biome", "biome"), ...lint], {
    cwd: folder,
  });
  diagnostics = JSON.parse(stdout).diagnostics;
});

function errorsIn(file) {
  return diagnostics
    .filter(({ severity }) => severity === "error")
    .filter(({ location }) => location.path.replaceAll("\\", "/") === file)
    .map(({ category }) => category);
}

test.for(REFUSED)("the linter stops %s importing %s", ([file, , rule]) => {
  expect(errorsIn(file)).toContain(rule);
});

test.for(ALLOWED)("the linter lets %s import %s", ([file]) => {
  expect(errorsIn(file)).toEqual([]);
});

test("the linter stops a ring of files that import only types", () => {
  expect(errorsIn("simulator/hen.ts")).toContain(CYCLE);
});

test.for(STRAY_REQUESTS)("the linter refuses a request outside calls.ts: %s, %s", ([file]) => {
  expect(errorsIn(file)).toContain("plugin");
});

test.for(PROPER_CODE)("the linter lets %s hold %s", ([file]) => {
  expect(errorsIn(file)).toEqual([]);
});
