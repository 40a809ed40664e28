import { expect, test } from "vitest";
import { NOTES } from "../../scripts/crash-test/phone.ts";
import { findBreaches } from "../../scripts/crash-test/tally.ts";
import { mutation, newSupporter } from "../support/people.ts";

test("the crash test sees work that is lost, doubled, refused or never pulled", async () => {
  const person = await newSupporter();
  const { database } = person.campaign.backend;
  async function contactWith(edits) {
    const id = await person.addContact({ contact_email: `${crypto.randomUUID()}@example.com` });
    await person.push(
      ...edits.map((notes) => mutation("contact.edit", { id, changes: { notes } })),
    );
    return id;
  }
  // Other tests' contacts share addresses.
  const { doubled } = await findBreaches(database, []);
  const [sound, halved, repeated] = [
    await contactWith(NOTES),
    await contactWith(NOTES.slice(0, 1)),
    await contactWith([...NOTES, ...NOTES]),
  ];

  const phone = {
    acknowledged: [sound, halved, repeated, crypto.randomUUID()],
    pulled: new Set([sound, halved, repeated]),
    refusals: ["malformed"],
  };
  expect(await findBreaches(database, [phone])).toEqual({
    lost: 2,
    doubled: doubled + 1,
    refused: 1,
    neverPulled: 1,
  });
});
