import { existsSync, readFileSync } from "node:fs";
import { decodeText } from "#domain/formats/decode.ts";
import { SetupError } from "#operations/setup-error.ts";
import { fileProblem } from "./file-problem.ts";

const USUAL_FILE = ".env";

// Not Node's `parseEnv`, which loses the setting after a line of spaces and cuts a password at "#".
const SETTING = /^(?:export\s+)?([A-Za-z_]\w*)\s*=(.*)$/;
const QUOTED = /^\s*(["'])(.*?)\1\s*(?:#.*)?$/;

function readText(path: string): string {
  try {
    return decodeText(readFileSync(path));
  } catch (error) {
    throw new SetupError(`Cannot read ${path}: ${fileProblem(error as NodeJS.ErrnoException)}`);
  }
}

/** Undefined where a quote is left open. */
function unquote(written: string): string | undefined {
  if (/^\s*["']/.test(written)) return QUOTED.exec(written)?.[2];
  return written.replace(/\s#.*/, "").trim();
}

/** Lines of NAME=value, as the Supabase CLI reads them too. */
export function readSettingsFile(path: string): NodeJS.ProcessEnv {
  const settings: NodeJS.ProcessEnv = {};
  for (const [index, padded] of readText(path)
    .split(/\r\n?|\n/)
    .entries()) {
    const line = padded.trim();
    if (line === "" || line.startsWith("#")) continue;
    const [, name, written = ""] = SETTING.exec(line) ?? [];
    const value = unquote(written);
    if (!name || value === undefined) {
      throw new SetupError(`${path}, line ${index + 1}: write it as NAME=value.`);
    }
    settings[name] = value;
  }
  // Or a command that was meant for a project would work on the data folder.
  if (Object.keys(settings).length === 0) throw new SetupError(`${path} has no settings.`);
  return settings;
}

/** With `--env` forgotten, a backup of the demo would pass for a backup of the campaign. */
export function requireChoiceOfData(environment: NodeJS.ProcessEnv, usualFile = USUAL_FILE): void {
  const { SUPABASE_URL, PORCHLIGHT_DATA_DIR, DATABASE_URL } = environment;
  if (SUPABASE_URL || PORCHLIGHT_DATA_DIR || DATABASE_URL || !existsSync(usualFile)) return;
  if (!/^\s*(export\s+)?SUPABASE_URL\s*=/m.test(readText(usualFile))) return;
  throw new SetupError(
    `${USUAL_FILE} names a Supabase project. Add --env ${USUAL_FILE} to work on it, ` +
      "or set PORCHLIGHT_DATA_DIR=.porchlight to work on this machine's data.",
  );
}
