import { planInput } from "../../tests/support/plans.ts";
import type { Account } from "./account.ts";
import type { Server } from "./server.ts";

/** Makes the account staff, to do so. */
export async function publish(server: Server, account: Account, fields: object) {
  await account.verify();
  await account.changeProfile({ role: "staff" });
  const plan = planInput(fields);
  await server.api("/rest/v1/rpc/save_event", "POST", { plan }, account.token);
  return plan;
}
