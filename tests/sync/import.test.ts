import { expect, test } from "vitest";
import { deleteContact } from "#domain/mutations/delete-contact.ts";
import { importPart } from "#domain/mutations/import-contacts.ts";
import { saveImport, undoImport } from "#features/field/contact-import/import-writes.ts";
import { listPastImports } from "#store/import-queries.ts";
import { removeContact } from "#widgets/contacts/remove-contact.ts";
import { withInput } from "../support/contact-actions.ts";
import { noSignal } from "../support/network.ts";
import { names } from "../support/people.ts";
import { newPhone } from "../support/phone.ts";

const person = (contact_name, fields = {}) => ({
  contact_name,
  contact_email: "pat@example.com",
  contact_phone_number: null,
  address: null,
  notes: null,
  ...fields,
});

const guests = (count) => Array.from({ length: count }, (_, n) => person(`Guest ${n}`));

const newImport = () => ({ import_id: crypto.randomUUID(), is_shared_with_captain: false });

const part = (common, people) => importPart(common, people, () => crypto.randomUUID());

async function bringIn(phone, people, watcher = {}) {
  const common = newImport();
  await saveImport(phone, common, people, watcher);
  return common.import_id;
}

async function refusedImport(phone) {
  const common = newImport();
  const intent = part(common, [person("Ada"), person("Bo")]);
  const contacts = intent.input.contacts.map((one) => ({ ...one, contact_email: "no address" }));
  await phone.outbox.record([withInput(intent, { contacts })]);
  await phone.sync();
  expect(await phone.unsent()).toMatchObject([{ reason: "contact_email_is_valid" }]);
  return { importId: common.import_id, adaId: contacts[0].id };
}

test("imported contacts are personal and unshared, with no consent and no message", async () => {
  const phone = await newPhone();
  const intent = part(newImport(), [person("Ada", { zip_code: "51101", do_not_contact: true })]);
  const consents = [
    { channel: "email", address: "pat@example.com", granted: true, wording: "Yes" },
  ];
  const claims = { consents, is_personal: false, status: "joined" };
  const contacts = [{ ...intent.input.contacts[0], ...claims }];
  await phone.outbox.record([withInput(intent, { ...claims, contacts })]);
  const shown = {
    is_personal: true,
    is_shared_with_captain: false,
    do_not_contact: true,
    email_consent: false,
    has_queued_invitation: false,
    status: "imported",
    source: "Import",
    import_id: intent.input.import_id,
  };

  expect(await phone.db.supporter_contacts.toArray()).toMatchObject([shown]);
  await phone.sync();
  expect(await phone.db.outbox.count()).toBe(0);
  expect(await phone.db.supporter_contacts.toArray()).toMatchObject([shown]);
  expect(await phone.owner.storedContacts()).toMatchObject([{ zip_code: "51101" }]);
});

test("an import that is stopped keeps whole parts, and says how many", async () => {
  const phone = await newPhone();
  const stopping = new AbortController();
  const progress = [];
  const onProgress = (done) => progress.push(done) === 2 && stopping.abort();
  await bringIn(phone, guests(250), { signal: stopping.signal, onProgress });
  await phone.sync();

  expect(progress).toEqual([100, 200]);
  expect(await phone.owner.storedContacts()).toHaveLength(200);
});

test("a part of which the phone cannot store one contact leaves nothing of itself", async () => {
  const phone = await newPhone();
  const intent = part(newImport(), guests(3));
  await phone.db.supporter_contacts.add({ id: intent.input.contacts[1].id, contact_name: "Ada" });

  await expect(phone.outbox.record([intent])).rejects.toThrow(/ConstraintError/);
  expect(await phone.names()).toEqual(["Ada"]);
  expect(await phone.db.shadows.count()).toBe(0);
  expect(await phone.db.outbox.count()).toBe(0);
});

test("sending later parts does not read the acknowledged ones again", async () => {
  const phone = await newPhone();
  const { db, network } = phone;
  await bringIn(phone, [person("Ada")]);
  await db.outbox.toCollection().modify({ state: "acknowledged" });
  await bringIn(phone, [person("Bo")]);
  const read = new Set();
  db.outbox.hook("reading", (entry) => {
    read.add(entry.subject);
    return entry;
  });

  // The sync ends at the push, before the pull that retires the acknowledged.
  network.next("sync_push", noSignal);
  await phone.sync();
  expect([...read]).toEqual(["Bo"]);
});

test("another phone undoes a synced import, and only that import", async () => {
  const first = await newPhone();
  await first.capture("Met at the fair");
  await bringIn(first, [person("Earlier")]);
  const importId = await bringIn(first, guests(120));
  await first.sync();

  const second = await newPhone(first.owner);
  await second.sync();
  await undoImport(second, importId);
  await second.sync();
  await first.sync();

  expect(await first.names()).toEqual(["Earlier", "Met at the fair"]);
});

test("an import that is undone before it is sent leaves nothing", async () => {
  const phone = await newPhone();
  await undoImport(phone, await bringIn(phone, guests(3)));
  expect(await phone.names()).toEqual([]);

  await phone.sync();
  expect(await phone.owner.storedContacts()).toEqual([]);
  expect(await phone.unsent()).toEqual([]);
});

test("an undo spares whoever was invited or joined, even if the phone has not heard", async () => {
  const phone = await newPhone();
  const people = ["Invited", "Joined", "Plain", "Queued"].map((name) => person(name));
  const importId = await bringIn(phone, people);
  await phone.sync();
  await phone.campaign.query(
    `with queued as (
      insert into public.invitations (contact_id, invited_by, message)
      select id, supporter_id, 'Hello' from public.supporter_contacts
      where import_id = $1 and contact_name = 'Queued'
    )
    update public.supporter_contacts set status = lower(contact_name)
    where import_id = $1 and contact_name in ('Invited', 'Joined')`,
    [importId],
  );

  await undoImport(phone, importId);
  await phone.sync();

  expect(await phone.names()).toEqual(["Invited", "Joined", "Queued"]);
  expect(await listPastImports(phone.db)).toEqual([]);
});

test("nobody undoes someone else's import", async () => {
  const [phone, stranger] = [await newPhone(), await newPhone()];
  const import_id = await bringIn(phone, [person("Ada")]);
  await phone.sync();
  const contact_ids = await phone.db.supporter_contacts.toCollection().primaryKeys();
  await stranger.owner.attempt("contact.undo_import", { import_id, contact_ids });

  expect(names(await phone.owner.storedContacts())).toEqual(["Ada"]);
});

test("the server refuses more than 500 contacts in one mutation", async () => {
  const phone = await newPhone();
  await phone.outbox.record([withInput(part(newImport(), guests(1)), { contacts: guests(501) })]);
  await phone.sync();

  expect(await phone.unsent()).toMatchObject([{ state: "refused", reason: "too_large" }]);
});

test("deleting one contact of a refused import keeps the others", async () => {
  const phone = await newPhone();
  const { adaId } = await refusedImport(phone);
  await removeContact(phone, adaId, deleteContact.intent({ id: adaId }, "Ada"));

  expect(await phone.names()).toEqual(["Bo"]);
});

test("undoing a refused import leaves nothing that needs attention", async () => {
  const phone = await newPhone();
  await undoImport(phone, (await refusedImport(phone)).importId);

  expect([await phone.names(), await phone.unsent()]).toEqual([[], []]);
});
