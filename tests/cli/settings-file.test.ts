import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { readSettingsFile, requireChoiceOfData } from "../../cli/settings-file.ts";
import { scratchFolder } from "../support/folders.ts";

function fileOf(content) {
  const path = join(scratchFolder(), ".env");
  writeFileSync(path, content);
  return path;
}

test("indents, blank lines and comments lose no setting, and a # inside a value stays", () => {
  const lines = [
    "  A=1",
    " \t",
    "  # A note",
    "B = postgres://u:p#ss@h/db # the pooler",
    `export C="x # y" # quoted`,
    "D='Sample <a@example.com>'",
    "E=",
  ];
  expect(readSettingsFile(fileOf(lines.join("\n")))).toEqual({
    A: "1",
    B: "postgres://u:p#ss@h/db",
    C: "x # y",
    D: "Sample <a@example.com>",
    E: "",
  });
});

test("a file that PowerShell wrote, in UTF-16, is read", () => {
  const content = Buffer.from("\ufeffA=Peña\r\n", "utf16le");
  expect(readSettingsFile(fileOf(content))).toEqual({ A: "Peña" });
});

test.for([
  ["a line with no =", "A=1\nsb_secret_x\n", /line 2: write it as NAME=value\.$/],
  ["an open quote", 'A="1\nB=2', /line 1/],
  ["nothing but a comment", "# A=1", /has no settings/],
])("a file with %s is refused", ([, content, message]) => {
  expect(() => readSettingsFile(fileOf(content))).toThrow(message);
});

test("beside a project's .env, a command must be told whose data to work on", () => {
  const hosted = fileOf("SUPABASE_URL=https://sample.supabase.co");
  expect(() => requireChoiceOfData({}, hosted)).toThrow(/Add --env \.env/);
  expect(() => requireChoiceOfData({ PORCHLIGHT_DATA_DIR: "data" }, hosted)).not.toThrow();
  expect(() => requireChoiceOfData({}, fileOf("PORT=1"))).not.toThrow();
});
