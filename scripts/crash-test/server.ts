import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { ROOT } from "../../cli/build.ts";

type Where = { port: number; dataDir: string; databaseUrl: string | undefined };

const STARTS_WITHIN_MS = 180_000;

/** `porchlight start`, in a process of its own. */
export class ServerProcess {
  readonly address: string;
  readonly #env: NodeJS.ProcessEnv;
  #child: ChildProcess | undefined;
  #closed: Promise<unknown> | undefined;
  /** The end of what it printed. */
  log = "";

  constructor({ port, dataDir, databaseUrl }: Where) {
    this.address = `http://127.0.0.1:${port}`;
    // Nothing is inherited, so that no setting can lead it to a real database or mail service.
    this.#env = { PORT: String(port), PORCHLIGHT_DATA_DIR: dataDir, DATABASE_URL: databaseUrl };
  }

  get isRunning(): boolean {
    return this.#child?.exitCode === null && this.#child.signalCode === null;
  }

  launch(): void {
    const args = ["--import", "tsx", "cli/main.ts", "start", "--no-demo"];
    const child = spawn(process.execPath, args, { cwd: ROOT, env: this.#env });
    this.#child = child;
    this.#closed = once(child, "close");
    this.log = "";
    for (const output of [child.stdout, child.stderr]) {
      output.on("data", (text) => {
        this.log = (this.log + text).slice(-4000);
      });
    }
  }

  async start(): Promise<void> {
    this.launch();
    const deadline = Date.now() + STARTS_WITHIN_MS;
    while (this.isRunning && Date.now() < deadline) {
      const signal = AbortSignal.timeout(5000);
      if (await fetch(`${this.address}/config.json`, { signal }).catch(() => null)) return;
      await sleep(50);
    }
    throw new Error(`The server did not start:\n${this.log}`);
  }

  async kill(): Promise<void> {
    this.#child?.kill("SIGKILL");
    await this.#closed;
  }
}
