import { setTimeout } from "node:timers/promises";
import { newAccount } from "../e2e/support/account.ts";
import { atMost, type Benchmark, percentile, timed } from "./benchmark.ts";

const SIGN_UPS = 100;
const BETWEEN_PULLS_MS = 100;

/** A hall signs up at one moment, while a volunteer's phone goes on syncing. */
export const signUpBurst: Benchmark = async (server) => {
  const { token } = await newAccount(server);
  const pull = () =>
    server.api("/rest/v1/rpc/sync_pull", "POST", { tables: ["supporter_contacts"] }, token);
  await pull();

  let isOver = false;
  const burst = Promise.all(Array.from({ length: SIGN_UPS }, () => newAccount(server))).finally(
    () => {
      isOver = true;
    },
  );
  const pulls = [];
  while (!isOver) {
    pulls.push(await timed(pull));
    await setTimeout(BETWEEN_PULLS_MS);
  }
  await burst;
  return [
    atMost(250, "A pull during 100 sign-ups, the median (ms)", percentile(0.5, pulls)),
    atMost(2000, "The slowest of them (ms)", Math.max(...pulls)),
  ];
};
