import type { Dumped } from "../cli/backup/dump-rows.ts";
import { Auth } from "./auth.ts";
import type { Database, Transaction } from "./database.ts";
import { Ledger } from "./ledger.ts";
import { firstModel, type Model } from "./model.ts";
import { Network } from "./network.ts";
import type { App, Phone } from "./phone.ts";
import type { PlantedBug } from "./planted-bugs.ts";
import { Random } from "./random.ts";
import type { Pass } from "./server.ts";

/** Everything in one run. */
export class World {
  readonly random: Random;
  readonly auth = new Auth(() => this.time);
  readonly network = new Network(this);
  readonly ledger = new Ledger();
  readonly phones: Phone[] = [];
  readonly backups: Array<{ rows: Dumped[]; model: Model }> = [];
  /** How often each thing happened, and the order in which they did. */
  readonly counts = new Map<string, number>();
  readonly trace: string[] = [];
  model = firstModel();
  /** True time, which passes only when the run says so. */
  time = Date.now();
  isNextDeployed = false;
  /** Staff's latest change, which may not have committed yet. */
  staffChange: Transaction | undefined;

  constructor(
    seed: number,
    readonly database: Database,
    readonly bug?: PlantedBug,
  ) {
    this.random = new Random(seed);
  }

  count(what: string, detail = ""): void {
    this.counts.set(what, (this.counts.get(what) ?? 0) + 1);
    this.trace.push(`${what} ${detail}`.trim());
  }

  phoneRunning(app: App | undefined): Phone | undefined {
    return this.phones.find((phone) => phone.app === app);
  }

  passArrived(app: App, { view, applied, isDeactivated }: Pass): void {
    const queue = this.phoneRunning(app)?.queue ?? [];
    app.lastPass = view;
    for (const save of queue) save.wasPulled ||= applied.has(save.id);
    if (isDeactivated) this.ledger.forfeit(queue);
  }
}
