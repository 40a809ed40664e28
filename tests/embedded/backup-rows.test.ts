import { afterAll, beforeEach, expect, onTestFinished, test } from "vitest";
import { dumpRows } from "../../cli/backup/dump-rows.ts";
import { loadRows } from "../../cli/backup/load-rows.ts";
import { openCampaign } from "../support/campaign.ts";
import { skipWithoutPostgres } from "../support/databases.ts";
import { names, newSupporter } from "../support/people.ts";

beforeEach((context) => skipWithoutPostgres(context));

let opened;
afterAll(async () => (await opened)?.close());

async function campaignWithPerson() {
  opened ??= openCampaign("PostgreSQL");
  const campaign = await opened;
  return { campaign, database: campaign.backend.database, person: await newSupporter(campaign) };
}

async function collect(items) {
  const all = [];
  for await (const item of items) all.push(item);
  return all;
}

test("rows come back as they were, with no trigger run again", async () => {
  const { campaign, database, person } = await campaignWithPerson();
  await person.addContact({ contact_name: 'Zoë "Z" \\ O\'Neil', notes: "two\nlines\u2028🙂" });
  await campaign.query(`
    insert into private.geocodes (address_hash, answer, expires_at)
    values ('json null', 'null', 'infinity')`);
  const before = await collect(dumpRows(database));
  const contacts = await person.storedContacts();
  await person.addContact({ contact_name: "Later" });

  expect(await loadRows(database, before)).toEqual([]);

  const rowsOf = (dump) => dump.flatMap(({ lines = [] }) => lines).sort();
  expect(rowsOf(await collect(dumpRows(database)))).toEqual(rowsOf(before));
  expect(await person.storedContacts()).toEqual(contacts);
});

test("a dump is one instant, whatever is written while it is read", async () => {
  const { database, person } = await campaignWithPerson();
  await person.addContact({ contact_name: "Before" });
  const dump = dumpRows(database);
  const first = await dump.next();
  await person.addContact({ contact_name: "During" });

  await loadRows(database, [first.value, ...(await collect(dump))]);

  expect(names(await person.storedContacts())).toEqual(["Before"]);
});

test("a load that fails half way changes nothing", async () => {
  const { database, person } = await campaignWithPerson();
  const dump = await collect(dumpRows(database));
  await person.addContact({ contact_name: "Kept" });

  await expect(loadRows(database, [...dump, dump[0]])).rejects.toThrow(/duplicate key/);

  expect(names(await person.storedContacts())).toEqual(["Kept"]);
});

test("a table of many batches is whole, and its sequence goes on from where it was", async () => {
  const { campaign, database } = await campaignWithPerson();
  await campaign.query("create table private.numbered (id integer generated always as identity)");
  onTestFinished(() => campaign.query("drop table private.numbered"));
  await campaign.query("insert into private.numbered select from generate_series(1, 4000)");
  const dump = await collect(dumpRows(database));
  await campaign.query("truncate private.numbered restart identity");

  await loadRows(database, dump);

  await campaign.query("insert into private.numbered default values");
  expect(await campaign.query("select count(distinct id)::integer from private.numbered")).toEqual([
    { count: 4001 },
  ]);
});
