import { afterAll, beforeEach, expect, test } from "vitest";
import { matchAt, startCensus } from "../support/census.ts";
import { skipWithoutPostgres } from "../support/databases.ts";
import { newSupporter, serviceClient } from "../support/people.ts";
import { openSquares, POINTS } from "../support/squares.ts";

// PGlite has one connection, so only on a real PostgreSQL do calls overlap.

let census;
let campaign;
let service;

beforeEach(async (context) => {
  skipWithoutPostgres(context);
  census ??= await startCensus();
  campaign ??= await openSquares("PostgreSQL", { geocoder: census.settings });
  service ??= await serviceClient(campaign);
});

afterAll(async () => {
  census?.close();
  await campaign?.close();
});

const atOnce = (count: number, call) => Promise.all(Array.from({ length: count }, call));

test("of many uses at once, exactly the allowed number get through", async () => {
  const limit = { limit_name: "test", subject: "one", allowed: 5, window_seconds: 600 };
  const answers = await atOnce(20, () => service.rpc("count_use", limit).throwOnError());
  expect(answers.filter(({ data }) => data === 0)).toHaveLength(5);
});

test("runs that overlap share the contacts, and ask about each once", async () => {
  census.reply = matchAt(POINTS.west);
  const owner = await newSupporter(campaign);
  await atOnce(30, (_, house) => owner.addContact({ address: `${house + 1} Oak St, Ames` }));
  await atOnce(3, () => service.functions.invoke("place-contacts"));

  const placed = { placement: "address", precinct_id: campaign.precincts.west };
  expect(await owner.storedContacts()).toMatchObject(Array(30).fill(placed));
  expect(census.asked).toHaveLength(30);

  const body = { street: "1 Oak St", city: "Ames" };
  const { data } = await service.functions.invoke("geocode-address", { body });
  expect([data.precinct.pctid_txt, census.asked.length]).toEqual(["west", 30]);
});
