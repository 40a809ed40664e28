import fc from "fast-check";
import { expect, test } from "vitest";
import { contactSchema } from "#domain/contacts/contact.ts";
import { queryAs } from "../support/as-person.ts";
import { answer, loseReply, noSignal, webPage, working } from "../support/network.ts";
import { newSupporter } from "../support/people.ts";
import { pagingPhone } from "../support/phone.ts";

const FAULTS = { working, noSignal, loseReply, portal: webPage(200), broken: answer(500) };

const faults = fc.array(fc.constantFrom("working", ...Object.keys(FAULTS)), { maxLength: 3 });

const steps = fc.array(
  fc.record({
    phone: fc.nat(1),
    action: fc.constantFrom(
      ...["capture", "capture", "captureRefused", "edit", "edit", "remove", "undo"],
      ...["sync", "sync", "sync", "raiseEpoch"],
    ),
    target: fc.nat(20),
    typed: fc.constantFrom(
      { notes: "One" },
      { notes: "Two" },
      { address: "1 Main St" },
      { email_consent: true },
      { email_consent: false },
      { contact_email: "new@example.com" },
    ),
    pushFaults: faults,
    pullFaults: faults,
  }),
  { minLength: 15, maxLength: 40, size: "max" },
);

/** `expected` follows the contacts that were captured and that nobody took away. */
async function play(phone, step, expected: Set<string>) {
  const { action, target, typed } = step;
  const held = await phone.db.supporter_contacts.toArray();
  held.sort((a, b) => a.contact_name.localeCompare(b.contact_name));
  const id = held[target % held.length]?.id;

  if (action === "capture") {
    expected.add(await phone.capture(step.name));
  } else if (action === "captureRefused") {
    await phone.captureRefused(step.name);
  } else if (action === "raiseEpoch") {
    await phone.campaign.query("select private.raise_sync_epoch($1)", [phone.owner.id]);
  } else if (action === "sync") {
    phone.network.next("sync_push", ...step.pushFaults.map((name) => FAULTS[name]));
    phone.network.next("sync_pull", ...step.pullFaults.map((name) => FAULTS[name]));
    await phone.sync();
  } else if (id) {
    await phone[action](id, typed);
    if (action !== "edit") expected.delete(id);
  }
}

async function drain(phone) {
  phone.network.mend();
  do {
    for (const { id } of await phone.unsent()) await phone.outbox.discard(id);
    expect(await phone.sync()).toBeNull();
  } while ((await phone.unsent()).length > 0);
}

const comparable = (rows) => rows.map((row) => contactSchema.parse(row));

test("two phones on a faulty network end up equal to the server, with nobody lost or doubled", async () => {
  const converges = fc.asyncProperty(steps, async (script) => {
    const owner = await newSupporter();
    const phones = [await pagingPhone(owner, 2), await pagingPhone(owner, 3)];
    const expected = new Set<string>();
    for (const [index, step] of script.entries()) {
      await play(phones[step.phone], { ...step, name: `Guest ${index}` }, expected);
    }
    for (const phone of [...phones, ...phones]) await drain(phone);

    const onServer = await queryAs(owner, "select * from phone.supporter_contacts order by id");
    expect(onServer.map(({ id }) => id)).toEqual([...expected].sort());
    for (const { db } of phones) {
      expect(comparable(await db.supporter_contacts.toArray())).toEqual(comparable(onServer));
      expect([await db.outbox.count(), await db.shadows.count()]).toEqual([0, 0]);
    }
  });
  await fc.assert(converges, { seed: 4, numRuns: 15 });
});
