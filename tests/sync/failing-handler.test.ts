import { describe, expect, onTestFinished, test } from "vitest";
import { explainRefusal } from "#domain/mutations/refusals.ts";
import { releasedPhone } from "../releases/released-phone.ts";
import { RELEASES } from "../releases/releases.ts";
import { sharedCampaign } from "../support/campaign.ts";
import { contactIntent } from "../support/contact-actions.ts";
import { answer } from "../support/network.ts";
import { contactInput, mutation, names, newSupporter } from "../support/people.ts";
import { newPhone } from "../support/phone.ts";

/** Until the test ends, version 77 of `contact.add` adds the contact and then does this. */
async function handlerThat(statement: string) {
  const { query } = await sharedCampaign();
  await query(`
    create or replace function mutations.contact_add_v77(input jsonb, made_at timestamptz)
    returns void language plpgsql as $$
    begin perform mutations.contact_add_v1(input, made_at); ${statement}; end $$`);
  await query("grant execute on function mutations.contact_add_v77 to authenticated");
  onTestFinished(() => query("drop function if exists mutations.contact_add_v77"));
}

/** Bo's mutation goes to that handler, and an edit depends on it. */
async function phoneWithBo() {
  const phone = await newPhone();
  const id = crypto.randomUUID();
  await phone.capture("Ada");
  await phone.outbox.record([{ ...contactIntent("Bo", { id }), version: 77 }]);
  await phone.edit(id, { notes: "Wants a sign" });
  await phone.capture("Cy");
  return phone;
}

const stored = async ({ owner }) => names(await owner.storedContacts());

test.for([
  "raise exception 'A bug'",
  "perform private.no_such_function()",
  "assert false",
  "raise sqlstate 'PT400'",
])("a handler that meets `%s` holds up nothing else, and its work is kept", async (bug) => {
  await handlerThat(bug);
  const phone = await phoneWithBo();

  expect(await phone.sync()).toBeNull();
  expect(await stored(phone)).toEqual(["Ada", "Cy"]);
  await phone.sync();
  expect(await phone.unsent()).toMatchObject([
    { state: "queued", reason: "server_failed" },
    { state: "queued" },
  ]);

  await phone.sync();
  const [bo, edit] = await phone.unsent();
  expect([bo.state, edit.state]).toEqual(["refused", "queued"]);
  expect(explainRefusal(bo.reason)).toContain("server failed");
  expect(await phone.names()).toEqual(["Ada", "Bo", "Cy"]);
});

test("a retry needs attention again while the handler fails, and goes once it is mended", async () => {
  await handlerThat("raise exception 'A bug'");
  const phone = await phoneWithBo();
  for (const _ of [1, 2, 3]) await phone.sync();
  const [{ id }] = await phone.unsent();

  await phone.outbox.retry(id);
  await phone.sync();
  expect(await phone.summary()).toMatchObject({ refused: 1, waiting: 1 });

  await handlerThat("null");
  await phone.outbox.retry(id);
  await phone.sync();
  expect(await phone.unsent()).toEqual([]);
  const [ada, bo, cy] = await phone.owner.storedContacts();
  expect(bo).toMatchObject({ contact_name: "Bo", notes: "Wants a sign" });
  expect([ada.created_at < bo.created_at, bo.created_at < cy.created_at]).toEqual([true, true]);
});

test.for([
  "deadlock_detected",
  "serialization_failure",
  "lock_not_available",
  "disk_full",
  "read_only_sql_transaction",
])("%s never makes work need attention", async (trouble) => {
  await handlerThat(`raise ${trouble}`);
  const phone = await phoneWithBo();
  for (const _ of [1, 2, 3, 4, 5]) expect(await phone.sync()).not.toBeNull();
  expect(await phone.summary()).toMatchObject({ refused: 0 });

  await handlerThat("null");
  await phone.sync();
  expect(await stored(phone)).toEqual(["Ada", "Bo", "Cy"]);
});

test.for([{}, { code: "57014" }])("nor does a server that answers all with %j", async (error) => {
  const phone = await newPhone();
  await phone.sync();
  await phone.capture("Ada");
  phone.network.always(answer(500, error));
  for (const _ of [1, 2, 3, 4, 5]) await phone.sync();

  expect(await phone.summary()).toMatchObject({ waiting: 1, refused: 0 });
});

test("nor one that runs out of time on every mutation", async () => {
  await handlerThat("raise query_canceled");
  const phone = await newPhone();
  await phone.outbox.record(["Ada", "Bo"].map((name) => ({ ...contactIntent(name), version: 77 })));
  for (const _ of [1, 2, 3, 4, 5]) await phone.sync();

  expect(await phone.summary()).toMatchObject({ waiting: 2, refused: 0 });
});

test("a mutation that alone runs out of time lets the rest go, and then needs attention", async () => {
  await handlerThat("raise query_canceled");
  const phone = await phoneWithBo();
  const states = async () => (await phone.unsent()).map(({ state }) => state);

  expect(await phone.sync()).toBeNull();
  expect(await stored(phone)).toEqual(["Ada", "Cy"]);
  await phone.sync();
  expect(await states()).toEqual(["queued", "queued"]);
  await phone.sync();
  expect(await states()).toEqual(["refused", "queued"]);

  await handlerThat("null");
  await phone.outbox.retry((await phone.unsent())[0].id);
  await phone.sync();
  expect(await stored(phone)).toEqual(["Ada", "Bo", "Cy"]);
});

describe.each(RELEASES)("a phone of %s", (version) => {
  test("is told to hold the failing mutation, and then that it is refused", async () => {
    await handlerThat("raise exception 'A bug'");
    const { campaign, credentials } = await newSupporter();
    const { push, parsers } = await releasedPhone(version, campaign.backend, credentials);
    const batch = [77, 1].map((version) => mutation("contact.add", contactInput(), { version }));

    const statuses = [];
    for (const _ of [1, 2, 3]) {
      statuses.push(parsers.pushResultsSchema.parse(await push(batch)).map(({ status }) => status));
    }
    expect(statuses).toEqual([
      ["held", "applied"],
      ["held", "applied"],
      ["refused", "applied"],
    ]);
  });
});
