import { expect, test } from "vitest";
import { previewImport } from "#domain/contacts/import-preview.ts";
import { unsentContacts, unsentContactsAsCsv } from "#domain/contacts/unsent-contacts.ts";
import { detectColumns } from "#domain/import/columns.ts";
import { readFileTable } from "#domain/import/read-table.ts";
import { profileEdit } from "#domain/mutations/edit-contact-profile.ts";
import { importPart } from "#domain/mutations/import-contacts.ts";
import { newPhone } from "../support/phone.ts";

const fileOf = async (phone) => unsentContactsAsCsv(unsentContacts(await phone.unsent()));

function imported(file: string) {
  const { table } = readFileTable(Buffer.from(file));
  const { candidates, unusable } = previewImport(table, detectColumns(table), []);
  expect(unusable).toEqual([]);
  return candidates.map(({ contact }) => contact);
}

const NOTHING = { contact_email: null, contact_phone_number: null, address: null, notes: null };
const NO_TOWN = { city: null, state: null, zip_code: null, do_not_contact: false };

test("unsent contacts come back whole through the import, and no cell is a formula", async () => {
  const typed = [
    {
      contact_name: "Muñoz, José",
      contact_email: "o'b+ia@example.org",
      contact_phone_number: "+1 712-555-0188",
      address: "400 Main St, Apt 2, Ames, IA 50010",
      notes: 'Said "maybe", twice\nCall; after 5',
    },
    { ...NOTHING, contact_name: "=1+1", contact_email: "-pat@example.com", notes: "@SUM(A1)" },
  ];
  const town = { city: "Boston", state: "MA", zip_code: "02134" };
  const fromFile = [
    { ...NOTHING, ...town, contact_name: "No Street", contact_phone_number: "7125550134" },
    { ...NOTHING, ...town, contact_name: "Opted Out", address: "9 Elm, Boston, MA 02134" },
  ];
  const phone = await newPhone();
  for (const { contact_name, ...rest } of typed) {
    const form = Object.entries(rest).map(([field, value]) => [field, value ?? ""]);
    await phone.capture(contact_name, Object.fromEntries(form));
  }
  const common = { import_id: crypto.randomUUID(), is_shared_with_captain: false };
  const people = [fromFile[0], { ...fromFile[1], do_not_contact: true }];
  await phone.outbox.record([importPart(common, people, () => crypto.randomUUID())]);

  const file = await fileOf(phone);
  expect(file).not.toMatch(/(^|,)"?[=+\-@]/m);
  expect(imported(file)).toEqual([
    ...typed.map((person) => ({ ...NO_TOWN, ...person })),
    { ...NO_TOWN, ...people[0] },
    { ...people[1], ...NO_TOWN, do_not_contact: true },
  ]);
});

test("the file has the queued and the refused as last edited, and nobody sent or undone", async () => {
  const phone = await newPhone();
  const sent = await phone.capture("Sent");
  const refused = await phone.captureRefused("Refused");
  await phone.sync();
  await phone.edit(sent, { notes: "The server has this person." });
  await phone.edit(refused, { notes: "Held behind the refusal" });
  await phone.undo(await phone.capture("Undone"));
  await phone.remove(await phone.capture("Deleted"));
  const queued = await phone.capture("Mispelt");
  await phone.edit(queued, { contact_name: "Queued" });
  await phone.outbox.record([
    profileEdit(await phone.contact(queued), {}, { do_not_contact: true }),
  ]);

  expect(await phone.summary()).toMatchObject({ refused: 1 });
  expect(imported(await fileOf(phone))).toMatchObject([
    { contact_name: "Refused", notes: "Held behind the refusal", do_not_contact: false },
    { contact_name: "Queued", do_not_contact: true },
  ]);
});
