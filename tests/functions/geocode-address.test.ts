import { describe, expect, test, vi } from "vitest";
import { lookupRefusalSchema, lookupSchema, STREET_REQUIRED } from "#domain/geo/address-lookup.ts";
import { ORIGIN } from "../support/campaign.ts";
import { matchAt, noMatch, outage, silence } from "../support/census.ts";
import { useFunctionHost } from "../support/function-host.ts";
import { apiClient } from "../support/people.ts";
import { POINTS } from "../support/squares.ts";

const HOME = { street: "12 Oak St", city: "Ames", state: "IA", postal_code: "50010" };
const GEOCODER_OFF = { settings: {} };

const host = useFunctionHost();

/** Every answer is held to the contract. */
async function lookUp(address = HOME, options = {}) {
  const answer = await host.call("geocode-address", address, options);
  const schema = answer.status === 200 ? lookupSchema : lookupRefusalSchema;
  expect(schema.parse(answer.body)).toEqual(answer.body);
  return answer;
}

const query = (text: string) => host.campaign.query(text);

describe("a match", () => {
  test("is placed by our boundaries, and the Census fills in missing districts", async () => {
    host.census.reply = matchAt(POINTS.west);
    const visitor = await apiClient(host.campaign);
    const { data } = await visitor.functions.invoke("geocode-address", { body: HOME });

    expect(data).toEqual({
      precinct: {
        id: host.precincts.west,
        pctid_txt: "west",
        name: "Ward 1",
        county: "Story",
        description: "This address is in Ward 1, Story County.",
      },
      districts: { congressional: "4", state_house: "50", state_senate: "25" },
      geocoded_data: {
        state: "IA",
        zip_code: "50010",
        matched_address: "12 OAK ST, AMES, IA, 50010",
        longitude: -93.65,
        latitude: 42.05,
      },
      is_guess: false,
      alternatives: [],
    });
    const [{ pathname, searchParams }] = host.census.asked;
    expect(pathname).toBe("/geocoder/geographies/onelineaddress");
    expect(Object.fromEntries(searchParams)).toEqual({
      address: "12 oak st, ames, ia, 50010",
      benchmark: "Public_AR_Current",
      vintage: "Current_Current",
      format: "json",
    });
  });

  test("outside our precincts has none, and has the Census's districts", async () => {
    host.census.reply = matchAt(POINTS.outside);
    expect((await lookUp()).body).toMatchObject({
      precinct: null,
      districts: { congressional: "4", state_house: "49", state_senate: "25" },
      is_guess: false,
    });
  });

  test("that is given twice, under two names of one street, is still a match", async () => {
    host.census.reply = matchAt(POINTS.west, POINTS.west);
    expect((await lookUp()).body.is_guess).toBe(false);
  });
});

describe("the cache", () => {
  test("answers for the same address in another spelling", async () => {
    host.census.reply = matchAt(POINTS.west);
    const first = await lookUp();
    const second = await lookUp({ street: "12 OAK ST.,  Ames, IA 50010" });

    expect(second.body).toEqual(first.body);
    expect(host.census.asked).toHaveLength(1);
  });

  test("keeps a miss for less time than a match, and then clears it away", async () => {
    await lookUp({ street: "1 New Rd, Ames" });
    await lookUp({ street: "1 New Rd, Ames" });
    await lookUp({ street: "2 New Rd, Ames" });
    host.census.reply = matchAt(POINTS.west);
    await lookUp();
    expect(host.census.asked).toHaveLength(3);

    await query("update private.geocodes set expires_at = expires_at - interval '2 days'");
    await lookUp();
    expect(host.census.asked).toHaveLength(3);
    expect((await lookUp({ street: "1 New Rd, Ames" })).status).toBe(200);
    expect(await query("select from private.geocodes")).toHaveLength(2);
  });

  test("and the limiter hold neither what was typed nor who typed it", async () => {
    await lookUp({ street: "77 Secret Ln" }, { headers: { "x-forwarded-for": "192.0.2.7" } });
    const rows = await query("select * from private.geocodes, private.rate_limits");

    expect(rows).not.toEqual([]);
    expect(JSON.stringify(rows)).not.toMatch(/secret|192\.0\.2/i);
  });
});

describe("the ZIP code", () => {
  test("that spans two precincts gives a guess that says so, and offers the other", async () => {
    expect((await lookUp(HOME, GEOCODER_OFF)).body).toMatchObject({
      precinct: {
        id: host.precincts.middle,
        description: "Ward 2, Story County is a guess from the ZIP code 50010 alone.",
      },
      alternatives: [{ id: host.precincts.west }],
      districts: { congressional: "4", state_house: null, state_senate: null },
      geocoded_data: { state: "IA", zip_code: "50010", matched_address: null, latitude: null },
      is_guess: true,
    });
    expect(host.census.asked).toEqual([]);
  });

  test("of another state than the address names gives a guess that says so", async () => {
    const { body } = await lookUp({ ...HOME, city: "Omaha", state: "NE" }, GEOCODER_OFF);
    expect(body.precinct.description).toMatch(/50010 is in Iowa, but the address says Nebraska/);
  });

  test.for([
    ["finds nothing", noMatch],
    ["finds two places", matchAt(POINTS.west, POINTS.east)],
  ])("stands in when the Census %s", async ([, reply]) => {
    host.census.reply = reply;
    expect((await lookUp()).body).toMatchObject({ is_guess: true, precinct: { name: "Ward 2" } });
  });

  test.for([
    ["answers 500", outage],
    ["answers with a web page", () => new Response("<html>Request Rejected</html>")],
    ["answers with an error of its own", () => Response.json({ errors: ["No"] }, { status: 400 })],
    ["swaps the coordinates", matchAt([42.05, -93.65])],
    ["swaps coordinates that are still on earth", matchAt([41.88, -87.63])],
    ["does not answer", silence],
  ])("stands in when the Census %s, and the failure is not kept", async ([, reply]) => {
    host.census.reply = reply;
    const impatient = { settings: { geocoder: { ...host.census.settings, timeoutMs: 50 } } };
    expect((await lookUp(HOME, reply === silence ? impatient : {})).body.is_guess).toBe(true);

    host.census.reply = matchAt(POINTS.west);
    expect((await lookUp()).body.is_guess).toBe(false);
  });

  test("is also read from the end of the street line", async () => {
    const { body } = await lookUp({ street: "12 Oak St 50158", postal_code: "" });
    expect(body).toMatchObject({ precinct: { id: host.precincts.east }, alternatives: [] });
  });

  test("that we do not know gives no precinct", async () => {
    const { body } = await lookUp({ street: "12 Oak St", state: "Nebraska", postal_code: "68102" });
    expect(body).toMatchObject({ precinct: null, is_guess: true, geocoded_data: { state: "NE" } });
  });

  test("is asked for, and the address is not blamed, when the geocoder is off or down", async () => {
    const address = { street: "12 Oak St", city: "Ames" };
    expect(await lookUp(address, GEOCODER_OFF)).toMatchObject({
      status: 422,
      body: { code: "needs_zip_code", error: expect.stringContaining("Enter your ZIP code") },
    });
    host.census.reply = outage;
    expect(await lookUp(address)).toMatchObject({ status: 503, body: { code: "unavailable" } });
  });

  test("is needed when the address is not found, and a house number is none", async () => {
    expect(await lookUp({ street: "50010 Oak St", city: "Ames" })).toMatchObject({
      status: 404,
      body: {
        code: "not_found",
        error: "Unable to geocode address. Please check the address and try again.",
      },
    });
  });
});

test.for([
  ["P.O. Box 12", "po_box", /^A PO box .* where you live/],
  ["RR 2 Box 15", "rural_route", /^A rural route .* several precincts/],
])("%s is refused, with the reason", async ([street, code, why]) => {
  const { status, body } = await lookUp({ ...HOME, street });
  expect([status, body]).toEqual([422, { code, error: expect.stringMatching(why) }]);
  expect(host.census.asked).toEqual([]);
});

describe("limits", () => {
  const from = (addresses: string) => lookUp(HOME, { headers: { "x-forwarded-for": addresses } });

  async function useUpLookups(address: string) {
    await from(address);
    await query("update private.rate_limits set used = 999 where name = 'geocode-address'");
    expect((await from(address)).status).toBe(200);
  }

  test("a network gets 1,000 lookups, is told how long to wait, and is then let in", async () => {
    await useUpLookups("192.0.2.1");
    const { status, headers, body } = await from("192.0.2.1");
    expect([status, body.code]).toEqual([429, "rate_limited"]);
    expect(Number(headers.get("retry-after"))).toSatisfy((wait) => wait > 0 && wait <= 600);
    expect((await from("192.0.2.2")).status).toBe(200);

    await query("update private.rate_limits set ends_at = now()");
    expect((await from("192.0.2.1")).status).toBe(200);
    expect(await query("select used from private.rate_limits")).toEqual([{ used: 1 }]);
  });

  test("only the address that our proxy added counts", async () => {
    await useUpLookups("192.0.2.1");
    const headers = { "x-forwarded-for": "192.0.2.9, 192.0.2.1", "cf-connecting-ip": "192.0.2.9" };
    expect((await lookUp(HOME, { headers })).status).toBe(429);
  });

  test("an IPv6 network is one caller", async () => {
    await useUpLookups("2001:db8:1:2::1");
    expect((await from("2001:db8:1:2:a:b:c:d")).status).toBe(429);
    expect((await from("2001:db8:1:3::1")).status).toBe(200);
  });

  test("past the campaign's cap the Census is left alone, and the cache answers", async () => {
    host.census.reply = matchAt(POINTS.west);
    await lookUp();
    await query("update private.rate_limits set used = 2000 where name = 'census lookups'");

    expect((await lookUp({ ...HOME, street: "14 Oak St" })).body.is_guess).toBe(true);
    expect((await lookUp()).body.is_guess).toBe(false);
    expect(host.census.asked).toHaveLength(1);
  });
});

describe("every function", () => {
  const send = (method: string, name = "geocode-address") =>
    host.campaign.fetch(`${ORIGIN}/functions/v1/${name}`, { method });

  test("answers a preflight with no key, and lets a browser read its refusals", async () => {
    const preflight = await send("OPTIONS");
    expect(preflight.status).toBe(204);
    expect(preflight.headers.get("access-control-allow-headers")).toContain("authorization");
    for (const { headers } of [preflight, await send("POST")]) {
      expect(headers.get("access-control-allow-origin")).toBe("*");
    }
  });

  test("takes only POST, under its own name", async () => {
    expect((await send("GET")).status).toBe(405);
    expect((await send("POST", "constructor")).status).toBe(404);
  });

  test.for(["", "sb_publishable_of_another_project"])("refuses the key %j", async (key) => {
    expect((await lookUp(HOME, { key })).status).toBe(401);
  });

  test.for([
    [{ street: " " }, STREET_REQUIRED],
    [{ ...HOME, postal_code: "5001" }, "A ZIP code has five digits, like 50010."],
    [{ street: 12 }, 'The field "street" is missing or not valid.'],
    ["street=12", "The request must be a JSON object."],
  ])("says what is wrong with the body %j", async ([address, error]) => {
    expect(await lookUp(address)).toMatchObject({ status: 400, body: { code: "invalid", error } });
  });

  test("refuses a body that is too large", async () => {
    expect((await lookUp({ ...HOME, padding: "x".repeat(16_000) })).status).toBe(413);
  });

  test("that breaks logs where, and tells nobody what the database said", async (context) => {
    await query(`
      create function private.complain() returns trigger language plpgsql
      as $$ begin raise 'Cannot keep %', new.answer; end; $$`);
    context.onTestFinished(() => query("drop function private.complain cascade"));
    await query(`
      create trigger complain before insert on private.geocodes
      for each row execute function private.complain()`);
    const log = vi.spyOn(console, "error").mockImplementation(() => undefined);
    host.census.reply = matchAt(POINTS.west);

    const { status, body } = await lookUp();
    expect([status, body.error]).toEqual([
      500,
      "An error occurred while looking up the address. Please try again.",
    ]);
    expect(log.mock.lastCall[0]).toMatch(/^\/functions\/v1\/geocode-address failed: /);
    expect(log.mock.lastCall[0]).not.toMatch(/OAK/);
  });
});
