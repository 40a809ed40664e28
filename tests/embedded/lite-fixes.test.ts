import { setTimeout } from "node:timers/promises";
import { CompiledQuery } from "kysely";
import { afterAll, beforeEach, describe, expect, test, vi } from "vitest";
import { queryAs } from "../support/as-person.ts";
import { ORIGIN, openCampaign } from "../support/campaign.ts";
import { skipWithoutPostgres } from "../support/databases.ts";
import { apiClient, newSupporter, serviceClient } from "../support/people.ts";

test("PostgreSQL closes although a request had a connection at that moment", async (context) => {
  skipWithoutPostgres(context);
  const { backend, close } = await openCampaign("PostgreSQL");
  const request = await backend.database.startTransaction().execute();
  const closed = vi.fn();
  close().then(closed);
  await setTimeout(100);
  await request.executeQuery(CompiledQuery.raw("select 1"));
  await expect.poll(() => closed).toHaveBeenCalled();
});

describe.for(["PGlite", "PostgreSQL"])("on %s", (driver) => {
  let campaign;
  let person;

  beforeEach(async (context) => {
    if (driver === "PostgreSQL") skipWithoutPostgres(context);
    campaign ??= await openCampaign(driver);
    person = await newSupporter(campaign);
  });

  afterAll(() => campaign?.close());

  test("our grants outlive the first data request", async () => {
    await person.api.from("profiles").select();
    await person.api.from("profiles").update({ role: "staff" }).eq("user_id", person.id);
    expect((await person.api.from("profiles").select("role")).data).toEqual([{ role: "activist" }]);
  });

  test("a new table is closed until it is granted, even to the service role", async () => {
    await campaign.query("create table public.ungranted (id integer)");
    const open = await campaign.query(`
      select role from unnest(array['anon', 'authenticated', 'service_role']) as role
      where has_table_privilege(role, 'public.ungranted', 'select')`);
    expect(open).toEqual([]);
  });

  test("a visitor's request never runs with the role of one made at the same moment", async () => {
    const [visitor, service] = [await apiClient(campaign), await serviceClient(campaign)];
    const callers = Array.from({ length: 20 }, () => [visitor, service, person.api]).flat();

    const replies = await Promise.all(callers.map((api) => api.from("profiles").select("role")));
    expect(replies.map(({ status }) => status)).toEqual(
      callers.map((api) => (api === visitor ? 401 : 200)),
    );
  });

  test("simultaneous transactions each keep their own caller", async () => {
    const people = [person, await newSupporter(campaign)];
    const seen = await Promise.all(people.map((each) => queryAs(each, "select auth.uid() as id")));
    expect(seen.flat()).toEqual(people.map(({ id }) => ({ id })));
  });

  test.for(["/_system/config", "/_system/info", "/rest/v1/../../_system/config"])(
    "%s is not served",
    async (path) =>
      expect((await campaign.backend.fetch(new Request(ORIGIN + path))).status).toBe(404),
  );

  test("JSON reaches the database as JSON, not as a string of it", async () => {
    await person.addContact();
    expect((await person.api.from("profiles").select("first_name")).data).toEqual([
      { first_name: "Robin" },
    ]);
  });

  test("timestamps go in and come out as ISO 8601", async () => {
    const id = await person.addContact();
    await campaign.query(
      "update public.supporter_contacts set invited_at = '2026-07-04 12:30:00.25Z' where id = $1",
      [id],
    );
    const { data } = await person.api
      .from("supporter_contacts")
      .select("invited_at")
      .gt("invited_at", "2026-07-04T07:00:00-05:00");

    expect(data[0].invited_at).toMatch(/^2026-07-04T\d\d:\d\d:00\.25[+-]\d\d:\d\d$/);
    expect(new Date(data[0].invited_at).toISOString()).toBe("2026-07-04T12:30:00.250Z");
  });

  test("a stored file can be read back and deleted", async () => {
    const { storage } = await serviceClient(campaign);
    await storage.createBucket("photos");
    const photos = storage.from("photos");

    expect((await photos.upload("fair/booth.txt", "Smile")).error).toBeNull();
    expect(await (await photos.download("fair/booth.txt")).data.text()).toBe("Smile");
    await photos.remove(["fair/booth.txt"]);
    expect((await photos.download("fair/booth.txt")).data).toBeNull();
  });

  test.for(["/auth/v1/signup", "/rest/v1/profiles"])(
    "%s refuses an oversized request",
    async (path) => {
      const response = await campaign.fetch(ORIGIN + path, {
        method: "POST",
        headers: { apikey: campaign.backend.keys.publishable, "content-type": "application/json" },
        body: JSON.stringify({ padding: "x".repeat(2_000_000) }),
      });
      expect(response.status).toBe(413);
    },
  );

  test("an insert with too many values is refused, and the database carries on", async () => {
    const rows = Array(20_000).fill({ address: "a", notes: "b" });
    expect((await person.api.from("supporter_contacts").insert(rows)).error).not.toBeNull();
    expect((await person.api.from("profiles").select()).data).toHaveLength(1);
  });

  test("a reply holds at most 1,000 rows, as on hosted Supabase", async () => {
    await campaign.query(`
      insert into public.precincts (pctid_txt, name, county)
      select n, 'Ward ' || n, 'Story' from generate_series(1, 1001) as n`);
    expect((await person.api.from("precincts").select("id")).data).toHaveLength(1000);
  });
});
