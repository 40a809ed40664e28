import { randomInt } from "node:crypto";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { openBackend } from "#local/backend.ts";
import { freePort } from "../../tests/support/free-port.ts";
import { startPostgres } from "../../tests/support/postgres-server.ts";
import { type Disk, fill } from "./disk.ts";
import { NOTES, Phone } from "./phone.ts";
import { ServerProcess } from "./server.ts";
import { type Breaches, findBreaches } from "./tally.ts";

export type Plan = { database: "pglite" | "postgres"; kills: number; fills: number };

export type Outcome = { mutations: number; breaches: Breaches };

type Postgres = Awaited<ReturnType<typeof startPostgres>>;
type Scene = { server: ServerProcess; postgres: Postgres; phones: Phone[]; disk: Disk };

const PHONES = 8;
const PATIENCE_MS = 300_000;

const contactsOf = (phones: Phone[]) => phones.reduce((sum, p) => sum + p.acknowledged.length, 0);
const failuresOf = (phones: Phone[]) => phones.reduce((sum, p) => sum + p.failedPushes, 0);

async function until({ server }: Scene, what: string, isSo: () => boolean | Promise<boolean>) {
  const deadline = Date.now() + PATIENCE_MS;
  while (!(await isSo())) {
    if (Date.now() > deadline) throw new Error(`Gave up waiting for ${what}.\n${server.log}`);
    await sleep(20);
  }
}

/** Starts whatever has died, as a supervisor would, until everyone's work is being taken again. */
async function recover(scene: Scene): Promise<void> {
  const { server, postgres, phones } = scene;
  const before = new Map(phones.map((phone) => [phone, phone.acknowledged.length]));
  await until(scene, "every phone to be answered", async () => {
    await postgres?.startIfDead();
    if (!server.isRunning) await server.start();
    return phones.every((phone) => phone.acknowledged.length !== before.get(phone));
  });
}

async function killOnce(scene: Scene, round: number): Promise<void> {
  const { server, postgres } = scene;
  await sleep(randomInt(100, 1500));
  await Promise.all([server.kill(), round % 2 === 0 && postgres?.kill()]);
  if (round % 5 === 0) {
    // And once more while it is starting, which may be in the middle of its recovery.
    await postgres?.startIfDead();
    server.launch();
    await sleep(randomInt(500, 4000));
    await server.kill();
  }
  await recover(scene);
}

async function fillOnce(scene: Scene, round: number): Promise<void> {
  const { server, phones, disk } = scene;
  const before = failuresOf(phones);
  const makeRoom = await fill(disk, randomInt(500_000));
  await until(scene, "the full disk to fail pushes", () => failuresOf(phones) > before + PHONES);
  await sleep(2000);
  if (round % 2 === 0) {
    // It need not start with no room, but must do no harm by trying.
    await server.kill();
    await server.start().catch(() => server.kill());
  }
  await makeRoom();
  await recover(scene);
}

async function underLoad(scene: Scene, { kills, fills }: Plan): Promise<void> {
  const { server, phones } = scene;
  await server.start();
  while (phones.length < PHONES) phones.push(await Phone.signUp(server.address));
  let running = PHONES;
  for (const phone of phones) void phone.run().then(() => running--);

  await recover(scene);
  for (let round = 1; round <= Math.max(kills, fills); round++) {
    if (round <= kills) await killOnce(scene, round);
    if (round <= fills) await fillOnce(scene, round);
    console.error(`  round ${round}: ${contactsOf(phones)} contacts acknowledged`);
  }
  for (const phone of phones) phone.stop();
  await until(scene, "the phones to finish", () => running === 0);
}

export async function runTrial(plan: Plan, disk: Disk): Promise<Outcome> {
  const onPostgres = plan.database === "postgres";
  const postgres = onPostgres ? await startPostgres({ parent: disk.folder, fsync: true }) : null;
  if (onPostgres && !postgres) throw new Error("PostgreSQL's programs are not installed.");

  const where = { dataDir: join(disk.folder, "data"), databaseUrl: postgres?.url };
  const server = new ServerProcess({ ...where, port: await freePort() });
  const phones: Phone[] = [];
  try {
    await underLoad({ server, postgres, phones, disk }, plan);
    await server.kill();
    const backend = await openBackend(where);
    const breaches = await findBreaches(backend.database, phones).finally(backend.close);
    return { mutations: contactsOf(phones) * (1 + NOTES.length), breaches };
  } finally {
    await server.kill();
    await postgres?.stop();
  }
}
