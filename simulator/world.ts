import { Campaign } from "./campaign.ts";
import { type Caller, Network } from "./network.ts";
import type { Phone } from "./phone.ts";

/** Everything in one run: the campaign, its phones, and the network between them. */
export class World extends Campaign {
  readonly network = new Network(this);
  readonly phones: Phone[] = [];
  /** What staff remember having done, and can do again after a restore. */
  readonly everImported: Array<{ number: number; house: number }> = [];
  readonly everAsked = new Set<string>();
  readonly everAppointed = new Map<string, { person: string; precinct: string }>();

  phoneRunning(app: Caller | undefined): Phone | undefined {
    return this.phones.find((phone) => phone.app === app);
  }
}
