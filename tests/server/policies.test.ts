import { beforeAll, expect, test } from "vitest";
import { queryAs } from "../support/as-person.ts";
import { apiClient, eventInput, mutation, newSupporter } from "../support/people.ts";

const CONSENT = { channel: "email", address: "pat@example.com", granted: true, wording: "Yes" };

let owner;
let other;
let contactId;

beforeAll(async () => {
  [owner, other] = [await newSupporter(), await newSupporter()];
  contactId = await owner.addContact({ consents: [CONSENT] });
  await owner.push(
    mutation("contact.edit", { id: contactId, changes: { notes: "Private" } }),
    mutation("contact.delete", { id: await owner.addContact() }),
    mutation("event.create", eventInput()),
  );
  await owner.campaign.query("select private.raise_sync_epoch($1)", [owner.id]);
});

async function expectDenied(request) {
  expect((await request).error?.code).toBe("42501");
}

async function expectNoRow(request) {
  expect(await request).toMatchObject({ data: [], error: null });
}

async function expectOwnersAlone(table) {
  const read = (person) => queryAs(person, `select from ${table} where user_id = $1`, [owner.id]);
  expect(await read(owner)).not.toEqual([]);
  expect(await read(other)).toEqual([]);
}

const contacts = (person) => person.api.from("supporter_contacts");

/** A case that each policy refuses, by the policy's name. */
const REFUSED = {
  "people read their own receipts": () => expectOwnersAlone("private.sync_receipts"),
  "people read their own epoch": () => expectOwnersAlone("private.sync_epochs"),
  "people learn what left their own phones": () => expectOwnersAlone("private.sync_departures"),

  "people write their own receipts": () =>
    expect(
      queryAs(other, "insert into private.sync_receipts values ($1, $1)", [owner.id]),
    ).rejects.toThrow(/row-level security/),

  "people read their own profile, and staff read all": () =>
    expectNoRow(other.api.from("profiles").select().eq("user_id", owner.id)),

  // With no filter, the update is not also held back by the policy on reading.
  "people change their own profile": async () => {
    await queryAs(other, "update public.profiles set last_name = 'Changed'");
    expect((await owner.api.from("profiles").select()).data[0].last_name).toBe("Tester");
  },

  "precincts are public geography": async () => {
    const visitor = await apiClient(owner.campaign);
    expect((await visitor.from("precincts").select("name, county")).data).toHaveLength(36);
    await expectDenied(visitor.from("precincts").select("notes"));
  },

  "volunteers share the campaign's events": async () =>
    expect(await queryAs({ ...other, id: "" }, "select from public.events")).toEqual([]),

  "volunteers create events in their own name": () =>
    expect(
      queryAs(
        { ...other, id: "" },
        `insert into public.events (event_type, location, starts_on, ends_on)
        values ('Rally', 'Ames', current_date, current_date)`,
      ),
    ).rejects.toThrow(/row-level security/),

  "supporters read their own contacts, and staff read all": () =>
    expectNoRow(contacts(other).select()),

  "supporters add contacts of their own, not yet invited": async () => {
    const contact = { contact_name: "Pat", address: "Here" };
    await expectDenied(contacts(other).insert({ ...contact, supporter_id: owner.id }));
    await expectDenied(contacts(other).insert({ ...contact, supporter_id: null }));
    await expectDenied(contacts(other).insert({ ...contact, status: "joined" }));
  },

  "supporters change their own contacts": async () => {
    await queryAs(other, "update public.supporter_contacts set notes = 'Changed'");
    expect((await contacts(owner).select()).data[0].notes).toBe("Private");
  },

  "supporters delete their personal contacts": async () => {
    await expectNoRow(contacts(owner).delete().eq("id", contactId).select());
    const personal = { id: crypto.randomUUID(), contact_name: "Pat", address: "Here" };
    await contacts(owner).insert(personal);
    await queryAs(other, "delete from public.supporter_contacts");
    expect((await contacts(owner).delete().eq("id", personal.id).select()).data).toHaveLength(1);
  },

  "whoever reads a contact reads its history": () =>
    expectNoRow(other.api.from("contact_history").select()),

  "whoever reads a contact reads its consent": () =>
    expectNoRow(other.api.from("contact_consents").select()),

  "supporters record the consent of their own contacts": () =>
    expectDenied(
      other.api
        .from("contact_consents")
        .insert({ ...CONSENT, contact_id: contactId, given_where: "Nowhere" }),
    ),
};

test.for(Object.keys(REFUSED))("%s, and no more", (policy) => REFUSED[policy]());

test("every policy has a refused case here", async () => {
  const policies = await owner.campaign.query(
    "select policyname from pg_policies where schemaname in ('public', 'private')",
  );
  expect(policies.map((row) => row.policyname).sort()).toEqual(Object.keys(REFUSED).sort());
});
