import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { PROJECT_SETTING_NAMES } from "../../cli/hosted/project.ts";
import { mailEnvironmentSchema } from "../../supabase/functions/_shared/mail/settings.ts";
import { BY_DAY } from "../../tests/support/hours.ts";
import { startPostgres } from "../../tests/support/postgres-server.ts";
import { startMigratedPostgres } from "../../tests/support/templates.ts";

const COMMAND = fileURLToPath(new URL("../../cli/porchlight.js", import.meta.url));

/** PGlite's code is thrown away before optimizing it has paid off. */
const QUICK_WASM = "--liftoff-only";

const NO_OUTSIDE_SERVICES = Object.fromEntries(
  [...Object.keys(mailEnvironmentSchema.shape), ...PROJECT_SETTING_NAMES].map((name) => [name, ""]),
);

export function addressOnceRunning(child: ChildProcess): Promise<string> {
  let output = "";
  child.stderr?.on("data", (chunk) => {
    output += chunk;
  });
  return new Promise((resolve, reject) => {
    child.on("exit", () => reject(new Error(`The server did not start:\n${output}`)));
    child.stdout?.on("data", (chunk) => {
      const [, url] = /running at (\S+)/.exec(String(chunk)) ?? [];
      if (url) resolve(url);
    });
  });
}

type Database = Awaited<ReturnType<typeof startPostgres>>;

/** The real `porchlight start`, in a process of its own, on a new data folder. */
export class Server {
  readonly #dataDir = mkdtempSync(join(tmpdir(), "porchlight-server-"));
  readonly #settings: Record<string, string>;
  #process: ChildProcess | undefined;
  #database: Database = null;
  url = "";

  constructor(settings: Record<string, string> = {}) {
    this.#settings = settings;
  }

  static #on(database: Database, settings: Record<string, string>): Server {
    const DATABASE_URL = database ? new URL("migrated", database.url).href : "";
    const server = new Server({ DATABASE_URL, ...settings });
    server.#database = database;
    return server;
  }

  /** On a PostgreSQL of its own where that is installed: it needs far less processor than PGlite. */
  static async quickest(settings: Record<string, string> = {}): Promise<Server> {
    return Server.#on(await startMigratedPostgres(), settings);
  }

  /** With the data that another server left in `folder` as it was disposed of. */
  static async copyOf(folder: string, settings: Record<string, string> = {}): Promise<Server> {
    const copyOf = join(folder, "cluster");
    const server = Server.#on(
      existsSync(copyOf) ? await startPostgres({ copyOf }) : null,
      settings,
    );
    cpSync(join(folder, "data"), server.#dataDir, { recursive: true });
    return server;
  }

  get processId(): number | undefined {
    return this.#process?.pid;
  }

  #spawn(...command: string[]): ChildProcess {
    return spawn(process.execPath, [QUICK_WASM, COMMAND, ...command], {
      env: {
        ...process.env,
        // A restart keeps the port, since a browser's storage belongs to it.
        PORT: this.url ? new URL(this.url).port : "0",
        PORCHLIGHT_DATA_DIR: this.#dataDir,
        PORCHLIGHT_GEO_DIR: "",
        PORCHLIGHT_GEOCODER: "",
        PORCHLIGHT_GEOCODER_URL: "",
        DATABASE_URL: "",
        ...NO_OUTSIDE_SERVICES,
        ...BY_DAY,
        ...this.#settings,
      },
    });
  }

  /** Runs another command on the same data. */
  async run(...command: string[]): Promise<void> {
    const child = this.#spawn(...command);
    const [output, [code]] = await Promise.all([child.stderr?.toArray(), once(child, "exit")]);
    if (code !== 0) throw new Error(`${command.join(" ")} failed:\n${output?.join("")}`);
  }

  async start(...flags: string[]): Promise<this> {
    const child = this.#spawn("start", ...flags);
    this.#process = child;
    this.url = await addressOnceRunning(child);
    return this;
  }

  async stop(signal: NodeJS.Signals = "SIGTERM"): Promise<void> {
    const child = this.#process;
    if (!child || child.exitCode !== null || child.signalCode) return;
    child.kill(signal);
    await once(child, "exit");
  }

  async dispose({ saveTo }: { saveTo?: string } = {}): Promise<void> {
    await this.stop();
    await this.#database?.stop(saveTo ? { saveTo: join(saveTo, "cluster") } : {});
    if (saveTo) cpSync(this.#dataDir, join(saveTo, "data"), { recursive: true });
    rmSync(this.#dataDir, { recursive: true, force: true });
  }

  /** Calls the API with the secret key, past every policy, unless given someone's token. */
  async api<Reply>(path: string, method = "GET", body?: unknown, token?: string): Promise<Reply> {
    const { secret } = JSON.parse(readFileSync(join(this.#dataDir, "keys.json"), "utf8"));
    const response = await fetch(this.url + path, {
      method,
      headers: {
        apikey: secret,
        "content-type": "application/json",
        connection: "close",
        ...(token ? { authorization: `Bearer ${token}` } : {}),
      },
      body: body === undefined ? undefined : JSON.stringify(body),
    });
    const text = await response.text();
    if (!response.ok) throw new Error(`${method} ${path}: ${response.status} ${text}`);
    return JSON.parse(text || "null");
  }
}
