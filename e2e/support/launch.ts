import { BY_DAY } from "../../tests/support/hours.ts";
import { planInput, shiftOn } from "../../tests/support/plans.ts";
import type { Account } from "./account.ts";
import type { Server } from "./server.ts";

/** A canvass that is under way, since it is about noon on a test server's clock. Gives its id. */
export function planCanvassNow(server: Server, captain: Account, precinct: { id: string }) {
  const today = new Date().toLocaleDateString("en-CA", { timeZone: BY_DAY.PORCHLIGHT_TIME_ZONE });
  const shifts = [shiftOn(today, { starts: "11:00", ends: "15:00" })];
  const plan = planInput({ precinct_id: precinct.id, shifts });
  return server.api<string>("/rest/v1/rpc/save_event", "POST", { plan }, captain.token);
}
