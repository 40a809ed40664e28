import { afterAll, beforeEach, expect, test } from "vitest";
import { openCampaign } from "../support/campaign.ts";
import { beginTransaction, skipWithoutPostgres } from "../support/databases.ts";
import { meanwhile, working } from "../support/network.ts";
import { contactInput, mutation, newSupporter } from "../support/people.ts";
import { pagingPhone } from "../support/phone.ts";

// PGlite has one connection, so only a real PostgreSQL can overlap transactions.

let campaign;
let owner;

beforeEach(async (context) => {
  skipWithoutPostgres(context);
  campaign ??= await openCampaign("PostgreSQL");
  owner = await newSupporter(campaign);
});

afterAll(() => campaign?.close());

async function slowInsert(name) {
  const slow = await beginTransaction(campaign.databaseUrl);
  await slow.query(
    "insert into supporter_contacts (supporter_id, contact_name, address) values ($1, $2, 'Here')",
    [owner.id, name],
  );
  return slow;
}

async function addAll(...people) {
  for (const contact_name of people) await owner.addContact({ contact_name });
}

test("a slow transaction that commits after a later one was pulled comes with the next pull", async () => {
  const phone = await pagingPhone(owner, 100);
  await phone.sync();
  const slow = await slowInsert("Slow");
  await addAll("Quick");
  await phone.sync();
  await phone.sync();
  expect(await phone.names()).toEqual(["Quick"]);

  await slow.commit();
  await phone.sync();
  expect(await phone.names()).toEqual(["Quick", "Slow"]);
});

test("a slow transaction that commits between two pages, behind the cursor, is not skipped", async () => {
  const phone = await pagingPhone(owner, 2);
  await phone.sync();
  const slow = await slowInsert("Slow");
  await addAll("A", "B", "C");
  phone.network.next("sync_pull", meanwhile(slow.commit));
  await phone.sync();
  await phone.sync();

  expect(await phone.names()).toEqual(["A", "B", "C", "Slow"]);
});

test("a later write with a lower stamp still arrives", async () => {
  const phone = await pagingPhone(owner, 100);
  const slow = await beginTransaction(campaign.databaseUrl);
  const id = await owner.addContact({ contact_name: "Before" });
  await phone.sync();
  await slow.query("update supporter_contacts set contact_name = 'After' where id = $1", [id]);
  await slow.commit();
  await phone.sync();

  expect(await phone.names()).toEqual(["After"]);
});

test("a slow deletion still leaves the phone", async () => {
  const phone = await pagingPhone(owner, 100);
  const id = await owner.addContact({ contact_name: "Leaving" });
  const slow = await beginTransaction(campaign.databaseUrl);
  await slow.query("delete from supporter_contacts where id = $1", [id]);
  await addAll("Staying");
  await phone.sync();
  await slow.commit();
  await phone.sync();

  expect(await phone.names()).toEqual(["Staying"]);
});

test("a sent contact stays on screen when a slow write moves it behind the cursor", async () => {
  const phone = await pagingPhone(owner, 2);
  await phone.sync();
  const slow = await beginTransaction(campaign.databaseUrl);
  await addAll("A", "B", "C");
  const id = await phone.capture("Mine");
  const moveBehind = async () => {
    await slow.query("update supporter_contacts set notes = 'Late' where id = $1", [id]);
    await slow.commit();
  };
  phone.network.next("sync_pull", meanwhile(moveBehind), working);
  await phone.sync();

  expect(await phone.contact(id)).toMatchObject({ contact_name: "Mine", notes: "Late" });
});

test("a fresh pull does not sweep a row that a slow write moves behind the cursor", async () => {
  const phone = await pagingPhone(owner, 2);
  const slow = await beginTransaction(campaign.databaseUrl);
  await addAll("A", "B", "C");
  await phone.sync();
  await campaign.query("select private.raise_sync_epoch($1)", [owner.id]);
  const moveBehind = async () => {
    await slow.query(
      "update supporter_contacts set notes = 'Late' where supporter_id = $1 and contact_name = 'C'",
      [owner.id],
    );
    await slow.commit();
  };
  phone.network.next("sync_pull", meanwhile(moveBehind));
  await phone.sync();

  expect(await phone.names()).toEqual(["A", "B", "C"]);
});

test("a batch that arrives several times at once is applied once", async () => {
  const batch = Array.from({ length: 50 }, () => mutation("contact.add", contactInput()));
  const replies = await Promise.all([1, 2, 3, 4].map(() => owner.push(...batch)));

  expect(new Set(replies.flat().map(({ status }) => status))).toEqual(new Set(["applied"]));
  expect(await owner.storedContacts()).toHaveLength(50);
});
