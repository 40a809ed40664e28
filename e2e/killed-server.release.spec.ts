import { once } from "node:events";
import { createServer } from "node:http";
import { json } from "node:stream/consumers";
import { expect, test } from "@playwright/test";
import postgres from "postgres";
import { startPostgres } from "../tests/support/postgres-server.ts";
import { newAccount } from "./support/account.ts";
import { Server } from "./support/server.ts";

const ELIGIBLE = 2000;
const OPTED_OUT = 100;
const KILL_AT = 750;

test("a server killed in the middle of 2,000 invitations sends each of them once", async () => {
  test.setTimeout(300_000);
  const database = await startPostgres();
  test.skip(!database, "PostgreSQL's initdb and postgres programs are not installed");

  // Stands in for Resend, which delivers once for each Idempotency-Key.
  const delivered = new Map();
  let repeats = 0;
  const resend = createServer(async (request, response) => {
    const [id, { to }] = [
      request.headers["idempotency-key"] ?? crypto.randomUUID(),
      await json(request),
    ];
    if (delivered.has(id)) repeats++;
    else if (/^guest/.test(to)) delivered.set(id, String(to));
    // At the worst moment: the e-mail has gone, and the server will never hear so.
    if (delivered.size === KILL_AT && repeats === 0)
      return server.stop("SIGKILL").then(() => resend.emit("killed"));
    response.end(JSON.stringify({ id }));
  });
  await once(resend.listen(0, "127.0.0.1"), "listening");

  const sql = postgres(database.url, { max: 1 });
  const server = new Server({
    DATABASE_URL: database.url,
    RESEND_API_KEY: "re_test",
    RESEND_BASE_URL: `http://127.0.0.1:${resend.address().port}`,
    PORCHLIGHT_MAIL_BATCH: "100",
    PORCHLIGHT_MAIL_PAUSE_MS: "0",
  });
  try {
    await server.start();
    const staff = await newAccount(server);
    await staff.changeProfile({ role: "staff", email_verified: true });
    const [{ id: precinct_id }] = await sql`
      insert into public.precincts (pctid_txt, name, county) values ('x', 'Ward 1', 'Ida') returning id`;
    const addresses = Array.from(
      { length: ELIGIBLE + OPTED_OUT + 1 },
      (_, n) => `guest${n}@example.com`,
    );
    await staff.addContacts(
      addresses.map((contact_email) => ({ contact_name: "Guest", contact_email, precinct_id })),
    );
    const optOut = (address) => sql`
      select private.record_consent(${address}, 'email', false, 'proven', 'Unsubscribe', 'A test')`;
    for (const address of addresses.splice(0, OPTED_OUT)) await optOut(address);

    const request = { precinctIds: [precinct_id] };
    await server.api("/functions/v1/send-precinct-invites", "POST", request, staff.token);
    await once(resend, "killed");

    // One more opts out while their invitation is waiting.
    const [{ recipient }] = await sql`
      select recipient from private.messages where is_bulk_invitation and first_tried_at is null limit 1`;
    await optOut(recipient);
    // As if the dead server's claim had run its five minutes.
    await sql`update private.messages set due_at = now() where status = 'waiting'`;
    await server.start();

    const invited = async () =>
      (
        await sql`
          select from public.supporter_contacts
          where precinct_id = ${precinct_id} and status = 'invited'`
      ).length;
    await expect.poll(invited, { timeout: 240_000, intervals: [1000] }).toBe(ELIGIBLE);
    expect([...delivered.values()].sort()).toEqual(
      addresses.filter((one) => one !== recipient).sort(),
    );
    expect(repeats).toBeGreaterThan(0);
  } finally {
    await sql.end();
    await server.dispose();
    resend.close();
    await database.stop();
  }
});
