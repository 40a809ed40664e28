import { DAY } from "#domain/formats/dates.ts";
import { Breach } from "./breach.ts";
import { VOLUNTEERS } from "./cast.ts";
import { checkConverged, checkNothingLost, checkServer } from "./final-checks.ts";
import type { Exchange } from "./network.ts";
import { Phone } from "./phone.ts";
import { checkPass, checkQueue, checkScreen } from "./phone-checks.ts";
import { RELEASES } from "./releases.ts";
import * as staff from "./staff.ts";
import * as volunteers from "./volunteers.ts";
import type { World } from "./world.ts";

const MOST_PHONES = 20;

/** More requests than any sync of a run's few rows needs. */
const ENDLESS = 2000;

type Step = [weight: number, take: () => unknown];

/** Lets a phone run as far as it can, and judges what it then holds. */
async function settle(phone: Phone): Promise<void> {
  await phone.app.comeToRest();
  if (phone.app.life.isOver) await volunteers.kill(phone);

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
    app.life.writesLeft = Number.POSITIVE_INFINITY;
    await phone.signIn();
  }
}

async function move(world: World, exchange: Exchange, faultRate: number): Promise<void> {
  const { network, random } = world;
  const phone = world.phoneRunning(exchange.listener?.app);
  if (random.chance(faultRate))
    world.count(await network.disturb(exchange), `${exchange.request.name} ${phone?.name}`);
  else await network.advance(exchange);
  if (phone && !(exchange.listener && network.exchanges.includes(exchange))) await settle(phone);
}

/** Moves only this phone's requests, until its sync ends. */
async function finishSync(world: World, phone: Phone, faultRate: number): Promise<void> {
  for (let moves = 0; phone.app.isSyncing; moves++) {
    if (moves > ENDLESS) throw new Breach(7, `${phone.name} never stops syncing`);
    const exchange = world.network.exchanges.find(({ listener }) => listener?.app === phone.app);
    await move(world, exchange as Exchange, faultRate);
  }
}

async function beginSync(phone: Phone): Promise<void> {
  if (phone.app.isSyncing) return;
  phone.app.beginSync();
  await phone.app.comeToRest();
  if (!phone.app.isSyncing || phone.app.life.isOver) await settle(phone);
}

async function syncCalmly(world: World, phone: Phone, faultRate = 0): Promise<void> {
  await beginSync(phone);
  await finishSync(world, phone, faultRate);
}

async function populate(world: World): Promise<void> {
  const { random } = world;
  const count = random.weighted([
    [15, random.between(2, 4)],
    [4, random.between(5, 8)],
    [1, random.between(9, MOST_PHONES)],
  ]);
  const people = VOLUNTEERS.slice(0, random.between(2, Math.min(count, VOLUNTEERS.length)));
  for (let number = 0; number < count; number++) {
    const person = people[number] ?? random.pick(people);
    const pageSize = random.pick([5, 20, 2000, 2000]);
    const phone = new Phone(world, `phone ${number + 1}`, person, random.pick(RELEASES), pageSize);
    world.phones.push(phone);
    await phone.signIn();
  }
  for (const _ of [...people, ...people]) await staff.changeRights(world);
  await staff.commitStaffChange(world);
  await staff.backUp(world);
  for (const phone of world.phones) if (random.chance(0.5)) await syncCalmly(world, phone);
}

/** Each run has its own mix, with some troubles left out so that the others go deeper. */
function possibleSteps(world: World): Step[] {
  const { random, network, phones } = world;
  const sometimes = (weight: number) => random.pick([0, weight, weight * 2]);
  const faultRate = random.pick([0.03, 0.1, 0.25]);
  const dyingChance = sometimes(0.02);
  const onPhone = (act: (phone: Phone) => unknown) => async () => {
    const phone = random.pick(phones);
    await act(phone);
    await settle(phone);
  };

  return [
    [30, onPhone((phone) => volunteers.saveSomething(phone, dyingChance))],
    [6, () => beginSync(random.pick(phones))],
    [3, () => syncCalmly(world, random.pick(phones), faultRate)],
    [
      30,
      () => network.exchanges.length > 0 && move(world, random.pick(network.exchanges), faultRate),
    ],
    [3, onPhone(volunteers.seeToRefusal)],
    [sometimes(0.5), onPhone(volunteers.kill)],
    [sometimes(1), () => volunteers.doom(random.pick(phones))],
    [sometimes(0.5), () => volunteers.skewClock(random.pick(phones))],
    [sometimes(0.3), onPhone(volunteers.update)],
    [sometimes(0.2), onPhone(volunteers.lend)],
    [1, () => passTime(world)],
    [0.2 + sometimes(0.8), () => staff.changeRights(world)],
    [3, () => staff.commitStaffChange(world)],
    [sometimes(0.3), () => staff.changeStanding(world)],
    [sometimes(0.3), () => staff.eraseSomeone(world)],
    [sometimes(0.2), () => staff.revokeSessions(world)],
    [1, () => staff.deployNext(world)],
    [0.3, () => staff.backUp(world)],
    [sometimes(0.25), () => staff.restore(world)],
  ];
}

function passTime(world: World): void {
  world.time += world.random.weighted([
    [10, 60_000],
    [5, DAY / 12],
    [1, 15 * DAY],
  ]);
}

/** A sync can end in a sign-in, after which the next one goes through. */
async function syncFully(world: World, phone: Phone): Promise<void> {
  for (let tries = 0; tries < 3; tries++) {
    phone.app.lastPass = undefined;
    await syncCalmly(world, phone);
    if (phone.app.lastPass) return;
  }
  throw new Breach(7, `${phone.name} cannot sync on a sound network`);
}

async function calmDown(world: World): Promise<void> {
  const { phones, network } = world;
  await staff.deployNext(world);
  await staff.commitStaffChange(world);
  for (const phone of phones) phone.app.life.writesLeft = Number.POSITIVE_INFINITY;
  for (const phone of phones) await finishSync(world, phone, 0);
  while (network.exchanges[0]) await move(world, network.exchanges[0], 0);

  for (const phone of phones) {
    const others = [...phone.queues.keys()].filter((person) => person !== phone.person);
    for (const person of [phone.person, ...others]) {
      if (person !== phone.person) await phone.handTo(person);
      await syncFully(world, phone);
      await checkNothingLost(phone);
    }
  }
  for (const phone of phones) {
    await syncFully(world, phone);
    await checkConverged(phone);
  }
  await checkServer(world);
}

/** Throws at the first breach. */
export async function run(world: World): Promise<void> {
  const { random, ledger } = world;
  try {
    await populate(world);
    const steps = possibleSteps(world);
    const saves = random.between(40, 170);
    while (ledger.saves.size < saves) await random.weighted(steps)();
    await calmDown(world);
  } finally {
    for (const { app } of world.phones) await app.kill();
  }
}
