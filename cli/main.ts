import { parseArgs } from "node:util";
import { SetupError } from "#operations/setup-error.ts";
import manifest from "../package.json" with { type: "json" };
import { COMMANDS } from "./commands.ts";
import { HELP } from "./help.ts";
import { OPTIONS } from "./options.ts";
import { readSettings } from "./settings.ts";
import { readSettingsFile, requireChoiceOfData } from "./settings-file.ts";

function misuse(problem: string): SetupError {
  return new SetupError(`${problem}. See porchlight --help.`);
}

function readArguments() {
  try {
    return parseArgs({ allowPositionals: true, options: OPTIONS });
  } catch (error) {
    throw misuse((error as Error).message.replace(/\.\s.*/s, ""));
  }
}

function findCommand(words: string[], options: string[]) {
  const command = COMMANDS.find(({ name }) =>
    name.split(" ").every((word, index) => word === words[index]),
  );
  if (!command) throw misuse(`There is no command "${words.join(" ")}"`);

  const { name } = command;
  const operands = words.slice(name.split(" ").length);
  const missing = command.operands.slice(operands.length).find((each) => !each.startsWith("["));
  if (missing) throw misuse(`${name} needs ${missing}`);
  const extra = operands[command.operands.length];
  if (extra !== undefined) throw misuse(`${name} does not take "${extra}"`);
  const stray = options.find((option) => !command.options.some((known) => known === option));
  if (stray) throw misuse(`${name} does not take --${stray}`);
  return { command, operands };
}

async function main(): Promise<void> {
  const { values, positionals } = readArguments();
  if (values.version) return console.log(manifest.version);
  if (values.help || positionals.length === 0) return console.log(HELP);

  const { env: file, ...options } = values;
  const { command, operands } = findCommand(positionals, Object.keys(options));
  if (file === undefined && !command.isAlwaysLocal) requireChoiceOfData(process.env);
  const fromFile = file === undefined ? {} : readSettingsFile(file);
  await command.run(readSettings({ ...process.env, ...fromFile }), options, operands);
}

try {
  await main();
} catch (error) {
  console.error(error instanceof SetupError ? error.message : error);
  process.exit(1);
}
