import { Breach } from "./breach.ts";
import type { Exchange } from "./network.ts";
import type { Phone } from "./phone.ts";
import { checkPass, checkQueue, checkScreen } from "./phone-checks.ts";
import { kill } from "./volunteers.ts";
import type { World } from "./world.ts";

/** More requests than any sync of a run's few rows needs. */
const ENDLESS = 2000;

/** Lets a phone run as far as it can, and judges what it then holds. */
export async function settle(phone: Phone): Promise<void> {
  await phone.app.comeToRest();
  if (phone.app.life.isOver) await kill(phone);

  const { app, world } = phone;
  const { outcome, lastPass } = app;
  app.outcome = undefined;
  if (outcome?.kind === "storage") throw app.storageError;
  await checkQueue(phone);
  await checkScreen(phone);
  if (outcome === null && lastPass) await checkPass(phone, lastPass);
  if (outcome !== undefined)
    world.count(outcome ? "syncs that failed" : "syncs that ended well", phone.name);
  if (outcome?.kind === "signed-out") {
    await phone.withdraw();
    await phone.signIn();
  }
}

export async function move(world: World, exchange: Exchange, faultRate: number): Promise<void> {
  const { network, random } = world;
  const phone = world.phoneRunning(exchange.listener?.app);
  if (random.chance(faultRate))
    world.count(await network.disturb(exchange), `${exchange.request.name} ${phone?.name}`);
  else await network.advance(exchange);
  if (phone && !(exchange.listener && network.exchanges.includes(exchange))) await settle(phone);
}

/** Moves only this phone's requests, until its sync ends. */
export async function finishSync(world: World, phone: Phone, faultRate: number): Promise<void> {
  for (let moves = 0; phone.app.isSyncing; moves++) {
    if (moves > ENDLESS) throw new Breach(7, `${phone.name} never stops syncing`);
    const exchange = world.network.exchanges.find(({ listener }) => listener?.app === phone.app);
    await move(world, exchange as Exchange, faultRate);
  }
}

export async function beginSync(phone: Phone): Promise<void> {
  if (phone.app.isSyncing) return;
  phone.app.beginSync();
  await phone.app.comeToRest();
  if (!phone.app.isSyncing || phone.app.life.isOver) await settle(phone);
}

export async function syncCalmly(world: World, phone: Phone, faultRate = 0): Promise<void> {
  await beginSync(phone);
  await finishSync(world, phone, faultRate);
}
