import { spawnSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { beforeAll, expect, test } from "vitest";
import { programOf } from "../../cli/programs.ts";
import { PROJECT_ROOT, scratchFolder } from "../support/folders.ts";

const RESTRICTED = "lint/style/noRestrictedImports";
const CYCLE = "lint/suspicious/noImportCycles";

const REFUSED = [
  ["features/field/capture/to-feature.ts", "#features/field/doors/door.ts", RESTRICTED],
  ["features/field/capture/to-sibling.ts", "../doors/door.ts", RESTRICTED],
  ["features/field/capture/deep/to-sibling.ts", "../../doors/door.ts", RESTRICTED],
  ["features/field/capture/to-app.ts", "#app/routes.ts", RESTRICTED],
  ["widgets/to-feature.ts", "#features/field/doors/door.ts", RESTRICTED],
  ["workspace/to-widget.ts", "#widgets/list.ts", RESTRICTED],
  ["store/to-workspace.ts", "#workspace/workspace.ts", RESTRICTED],
  ["ui/to-campaign.ts", "#campaign/campaign.ts", RESTRICTED],
  ["sync/to-react.ts", "react", RESTRICTED],
  ["store/to-sync.ts", "#sync/engine.ts", RESTRICTED],
  ["backend/to-embedded.ts", "#local/backend.ts", RESTRICTED],
  ["domain/to-store.ts", "#store/database.ts", RESTRICTED],
  ["domain/to-parent.ts", "../store/database.ts", RESTRICTED],
  ["domain/to-dexie.ts", "dexie", RESTRICTED],
  ["domain/hen.ts", "./egg.ts", CYCLE],
  ["domain/egg.ts", "#domain/hen.ts", CYCLE],
];

const ALLOWED = [
  ["app/to-feature.ts", "#features/field/doors/door.ts"],
  ["features/field/capture/to-widget.ts", "#widgets/list.ts"],
  ["features/field/capture/to-own-file.ts", "./form.ts"],
  ["store/to-domain.ts", "#domain/contact.ts"],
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
  ...REQUESTS.map(requestIn("features/field/turf/*.tsx")),
  ["features/field/turf/turf-calls.ts", REQUESTS[0]],
  ["widgets/staff/use-turf.ts", REQUESTS[0]],
];

const PROPER_CODE = [
  ...REQUESTS.map(requestIn("features/field/*/calls.ts")),
  ["widgets/staff/calls.ts", REQUESTS[0]],
  ["features/field/turf/named-call.tsx", "action.mutate(endTurf(id))"],
  ["features/field/turf/array.tsx", "Array.from(doors)"],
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
  for (const [file, code] of [...STRAY_REQUESTS, ...PROPER_CODE])
    write(`src/${file}`, `${code};\n`);
  for (const [file, target] of [...REFUSED, ...ALLOWED]) {
    write(
      `src/${file}`,
      `import { thing as other } from "${target}";\nexport const thing = other;\n`,
    );
  }
  const lint = ["lint", "--vcs-enabled=false", "--reporter=json", "--max-diagnostics=none", "src"];
  const { stdout } = spawnSync(process.execPath, [programOf("@biomejs/biome", "biome"), ...lint], {
    cwd: folder,
  });
  diagnostics = JSON.parse(stdout).diagnostics;
});

function errorsIn(file) {
  return diagnostics
    .filter(({ severity }) => severity === "error")
    .filter(({ location }) => location.path.replaceAll("\\", "/") === `src/${file}`)
    .map(({ category }) => category);
}

test.for(REFUSED)("the linter stops %s importing %s", ([file, , rule]) => {
  expect(errorsIn(file)).toContain(rule);
});

test.for(ALLOWED)("the linter lets %s import %s", ([file]) => {
  expect(errorsIn(file)).toEqual([]);
});

test.for(STRAY_REQUESTS)("the linter refuses a request outside calls.ts: %s, %s", ([file]) => {
  expect(errorsIn(file)).toContain("plugin");
});

test.for(PROPER_CODE)("the linter lets %s hold %s", ([file]) => {
  expect(errorsIn(file)).toEqual([]);
});
