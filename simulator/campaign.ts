import type { Dumped } from "../cli/backup/dump-rows.ts";
import { Auth } from "./auth.ts";
import type { Database, Transaction } from "./database.ts";
import { Ledger } from "./ledger.ts";
import { firstModel, type Model } from "./model.ts";
import type { PlantedBug } from "./planted-bugs.ts";
import { Random } from "./random.ts";

/** The server's side of one run, with the time, the chance and the record that all its parts share. */
export class Campaign {
  readonly random: Random;
  readonly auth = new Auth(() => this.time);
  readonly ledger = new Ledger();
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
}
