import { setTimeout } from "node:timers/promises";
import type { Request } from "@playwright/test";
import postgres from "postgres";
import { type Account, newAccount } from "../../e2e/support/account.ts";
import { type Benchmark, exactly, type Figure } from "../benchmark.ts";
import type { PostgresServer } from "../on-postgres.ts";
import { noted } from "../rounds.ts";
import { type Entered, type Entrant, onNewPhone, withPeer } from "./entrants.ts";
import { madeUpPeople, storeOnServer } from "./people.ts";

const ENTRANTS = ["Porchlight", "stock RxDB", "tuned RxDB"] as const;

/** Time for RxDB to try five times more. */
const PATIENCE_MS = 30_000;

type Stage = PostgresServer & { entrant: Entrant; account: Account; phone: Entered };

/** Each outcome is what was counted, how many there are, and how many there should be. */
type Fault = (stage: Stage) => Promise<Array<[string, number, number]>>;

function isPush(request: Request): boolean {
  return request.method() === "POST" && !request.url().endsWith("_pull");
}

function stored({ sql, account }: Stage) {
  return sql`select * from public.supporter_contacts where supporter_id = ${account.id}`;
}

const lostReply: Fault = async (stage) => {
  const { phone, sql, account } = stage;
  let isLost = false;
  await phone.page.route("**/rest/**", async (route) => {
    if (isLost || !isPush(route.request())) return route.continue();
    isLost = true;
    await route.fetch();
    await route.abort();
  });
  const people = madeUpPeople(10);
  await phone.capture(people);
  await phone.sync();

  const given = people.flatMap((one) => [one.email_consent, one.text_consent]).filter(Boolean);
  const consents = await sql`select from public.contact_consents where recorded_by = ${account.id}`;
  return [
    ["contacts on the server", (await stored(stage)).length, people.length],
    ["consents on the server", consents.length, given.length],
  ];
};

const lateCommit: Fault = async ({ phone, sql, databaseUrl, account }) => {
  const slow = postgres(databaseUrl, { max: 1 });
  try {
    await slow`begin`;
    await storeOnServer(slow, account.id, madeUpPeople(1));
    await storeOnServer(sql, account.id, madeUpPeople(1, 1));
    await phone.sync();
    await slow`commit`;
  } finally {
    await slow.end();
  }
  await phone.sync();
  return [["contacts on the phone", (await phone.contacts()).length, 2]];
};

const refusedRow: Fault = async (stage) => {
  const { phone } = stage;
  // Spoiled on the way, since Porchlight would not have queued it.
  await phone.page.route("**/rest/**", (route) =>
    route.continue({ postData: route.request().postData()?.replaceAll("spoiled@", "spoiled") }),
  );
  // In the middle by id too, which is the order in which RxDB sends what was saved together.
  const people = madeUpPeople(500).sort((one, other) => (one.id < other.id ? -1 : 1));
  await phone.capture(
    people.map((one, at) => (at === 250 ? { ...one, contact_email: "spoiled@example.com" } : one)),
  );
  const hasEnded = await Promise.race([
    phone.sync().then(() => true),
    setTimeout(PATIENCE_MS, false, { ref: false }),
  ]);
  return [
    ["contacts on the server", (await stored(stage)).length, 499],
    ["contacts still on the phone", (await phone.contacts()).length, 500],
    ["syncs that ended", Number(hasEnded), 1],
  ];
};

const differentFields: Fault = async (stage) => {
  const { phone, server, sql, entrant, account } = stage;
  const people = madeUpPeople(1);
  const id = people[0]?.id ?? "";
  await storeOnServer(sql, account.id, people);
  await onNewPhone({ url: server.url, entrant, account }, async (other) => {
    for (const one of [phone, other]) await one.sync();
    await phone.edit(id, { contact_name: "Edited" });
    await other.edit(id, { notes: "Edited" });
    // Twice, since RxDB may send what its conflict handler made only in the next run.
    for (const one of [phone, other, other]) await one.sync();
  });
  const [row] = await stored(stage);
  const kept = [row?.contact_name, row?.notes].filter((value) => value === "Edited");
  return [["edits on the server", kept.length, 2]];
};

const FAULTS = {
  "A lost reply": lostReply,
  "A late commit": lateCommit,
  "One refused row among 500": refusedRow,
  "Two phones edit different fields": differentFields,
};

/** Only Porchlight has targets here. What the peer does is reported. */
export const faults: Benchmark = () =>
  withPeer(async (running) => {
    const figures: Figure[] = [];
    for (const [title, fault] of Object.entries(FAULTS)) {
      for (const entrant of ENTRANTS) {
        const who = { entrant, account: await newAccount(running.server) };
        const outcomes = await onNewPhone({ url: running.server.url, ...who }, (phone) =>
          fault({ ...running, ...who, phone }),
        );
        for (const [what, count, right] of outcomes) {
          const name = `${title}: ${entrant}, ${what}, of ${right}`;
          figures.push(entrant === "Porchlight" ? exactly(right, name, count) : noted(name, count));
        }
      }
    }
    return figures;
  });
