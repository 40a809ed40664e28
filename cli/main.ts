import { parseArgs } from "node:util";
import { SetupError } from "#local/setup-error.ts";
import manifest from "../package.json" with { type: "json" };
import { readSettings } from "./settings.ts";

const HELP = `Usage: porchlight <command> [--no-demo]

Commands:
  start   Build the app, and serve it with the embedded backend on 127.0.0.1
  dev     The same, with hot reload

Options:
  --no-demo   Leave the demo campaign out of a new data folder
  --help      Show this
  --version   Show the version

Settings, from the environment:
  PORT                  The port (4300; 0 takes any free one)
  PORCHLIGHT_DATA_DIR   Where the data is kept (.porchlight)
  PORCHLIGHT_GEO_DIR    A folder with precincts.geojson, read on the first start
  DATABASE_URL          A PostgreSQL database to use in place of the built-in one`;

function readArguments() {
  const flag = { type: "boolean" } as const;
  try {
    return parseArgs({
      allowPositionals: true,
      options: { "no-demo": flag, help: { ...flag, short: "h" }, version: flag },
    });
  } catch (error) {
    throw new SetupError(`${(error as Error).message.split(". ")[0]}. See porchlight --help.`);
  }
}

async function main(): Promise<void> {
  const { values, positionals } = readArguments();
  const command = positionals.join(" ");
  if (values.version) return console.log(manifest.version);
  if (values.help || !command) return console.log(HELP);
  if (command !== "start" && command !== "dev") {
    throw new SetupError(`There is no command "${command}". See porchlight --help.`);
  }

  const settings = readSettings(process.env);
  const { start } = await import("./start.ts");
  await start(settings, { demo: !values["no-demo"], hotReload: command === "dev" });
}

try {
  await main();
} catch (error) {
  console.error(error instanceof SetupError ? error.message : error);
  process.exit(1);
}
