import { execFile } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { afterAll, beforeAll, expect, test } from "vitest";
import { contactsFile } from "#features/staff/all-contacts/contacts-file.ts";
import { recordAddress } from "../../cli/running-server.ts";
import { readSettings } from "../../cli/settings.ts";
import { createSite } from "../../cli/site.ts";
import { readInterface } from "../../scripts/fixtures/interface.ts";
import { PROJECT_ROOT, scratchFolder } from "../support/folders.ts";
import { serveProvider } from "../support/provider.ts";
import { openDemo } from "./demo.ts";

const PAGE = readFileSync(join(PROJECT_ROOT, "docs/api.md"), "utf8").replaceAll("\r\n", "\n");

const run = promisify(execFile);
const captures = (text: string, pattern: RegExp) => [...text.matchAll(pattern)].map(([, it]) => it);
const examplesIn = (language: string) =>
  captures(PAGE, new RegExp(`^\`{3}${language}\n(.*?)^\`{3}`, "gms")).join("\n");
const shownIn = (code: string) => captures(code, /→ (.+)/g);

/** For each name in the first column under a heading, what the last column puts in code type. */
function listedUnder(heading: string): Array<[string, string[]]> {
  const section = PAGE.split(/^## /m).find((text) => text.startsWith(`${heading}\n`));
  const rows = captures(section, /^\| (`.+) \|$/gm).map((row) =>
    row.split("|").map((cell) => captures(cell, /`(.+?)`/g)),
  );
  expect(rows).not.toEqual([]);
  return rows.flatMap((cells) => cells[0].map((name) => [name, cells.at(-1)]));
}

let demo;
let offers;

beforeAll(async () => {
  demo = await openDemo();
  offers = await readInterface(demo.backend.database);
});

afterAll(() => demo.close());

const serveDemo = () =>
  serveProvider(createSite({ backend: demo.backend, isDemo: true, siteDir: null }).fetch);

const offered = (kind: string) => offers.filter((offer) => offer.kind === kind);
const namesOf = (kind: string) => offered(kind).map(({ name }) => name);
const namesUnder = (heading: string) => listedUnder(heading).map(([name]) => name);

test("each table on the page exists, with those columns", () => {
  for (const [name, columns] of listedUnder("Tables")) {
    const table = offered("table").find((offer) => offer.name === name);
    expect(table?.parts, name).toEqual(expect.arrayContaining(columns));
  }
});

test("each RPC exists, with those arguments and the columns of its rows", async () => {
  const signatures = offered("rpc").map(({ name, parts }) => `${name}(${parts.join(", ")})`);
  for (const [signature, columns] of listedUnder("RPCs")) {
    expect(signatures).toContain(signature);
    const [{ proretset, proargnames }] = await demo.query(
      "select proretset, proargnames from pg_proc where oid = $1::text::regproc",
      [`public.${signature.split("(")[0]}`],
    );
    if (proretset) expect(proargnames, signature).toEqual(expect.arrayContaining(columns));
  }
});

test("each function and bucket exists, and the mutations are all there are", () => {
  expect(namesOf("function")).toEqual(expect.arrayContaining(namesUnder("Functions")));
  expect(namesOf("bucket")).toEqual(expect.arrayContaining(namesUnder("Buckets")));
  expect(namesUnder("Mutations").sort()).toEqual(namesOf("mutation").sort());
});

test("the JavaScript examples print what the page shows", async () => {
  const address = await serveDemo();
  const program = examplesIn("js").replaceAll("http://127.0.0.1:4300", address);
  const flags = "WebSocket" in globalThis ? [] : ["--experimental-websocket"];

  const { stdout } = await run(process.execPath, [...flags, "--input-type=module", "-e", program], {
    cwd: PROJECT_ROOT,
    env: {},
  });

  expect(stdout.trim().split("\n")).toEqual(shownIn(program));
});

test("the commands succeed, and print what the page shows", async () => {
  const settings = { PORCHLIGHT_DATA_DIR: demo.dataDir };
  await recordAddress(readSettings(settings), await serveDemo());
  const script = examplesIn("sh").replaceAll("npx porchlight", '"$NODE" "$COMMAND"');
  const { PATH } = process.env;
  const COMMAND = join(PROJECT_ROOT, "cli/porchlight.js");

  const { stdout } = await run("sh", ["-ec", script], {
    cwd: scratchFolder(),
    env: { ...settings, PATH, NODE: process.execPath, COMMAND },
  });

  expect(shownIn(script)).not.toEqual([]);
  for (const shown of shownIn(script)) expect(stdout).toContain(shown);
});

test("the sample export has the real one's header", () => {
  expect(examplesIn("csv").split("\n")[0]).toBe(contactsFile.header.join());
});
