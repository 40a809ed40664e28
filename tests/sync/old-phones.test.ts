import { expect, test } from "vitest";
import { z } from "zod";
import { defineMutation } from "#domain/mutations/mutation.ts";
import { create } from "#domain/sync/effect.ts";
import { PhoneDatabase } from "#store/database.ts";
import { syncedTables } from "#store/synced-tables.ts";
import { openCampaign } from "../support/campaign.ts";
import { contactIntent } from "../support/contact-actions.ts";
import { names, newSupporter } from "../support/people.ts";
import { newPhone, openApp } from "../support/phone.ts";

test("a mutation that the server does not know stays queued until it does", async ({
  onTestFinished,
}) => {
  const phone = await newPhone();
  const { query } = phone.campaign;
  const id = crypto.randomUUID();
  await phone.outbox.record([{ ...contactIntent("Ada", { id }), version: 99 }]);
  await phone.edit(id, { notes: "Wants a sign" });
  await phone.capture("Bo");

  expect(await phone.sync()).toBeNull();
  expect(await phone.unsent()).toMatchObject([
    { state: "queued", reason: "unknown" },
    { state: "queued" },
  ]);
  expect(names(await phone.owner.storedContacts())).toEqual(["Bo"]);

  await query(`
    create function mutations.contact_add_v99(input jsonb, made_at timestamptz)
    returns void language sql as 'select mutations.contact_add_v1(input, made_at)'`);
  onTestFinished(() => query("drop function mutations.contact_add_v99"));
  await query("grant execute on function mutations.contact_add_v99 to authenticated");
  await phone.sync();

  expect(await phone.unsent()).toEqual([]);
  expect((await phone.owner.storedContacts())[0]).toMatchObject({ notes: "Wants a sign" });
});

test("a queue written by the first release is still accepted, word for word", async () => {
  const owner = await newSupporter();
  const [event, kept, deleted, undone] = [1, 2, 3, 4].map(() => crypto.randomUUID());
  const contact = (id) => ({
    id,
    event_id: event,
    precinct_id: null,
    source: "Event: Rally - Ames",
    contact_name: "Ada",
    contact_email: "ada@example.com",
    contact_phone_number: null,
    address: null,
    relationship: null,
    notes: null,
    consents: [{ channel: "email", address: "ada@example.com", granted: true, wording: "Yes" }],
  });
  const days = { starts_on: "2026-07-04", ends_on: "2026-07-04", phone_today: "2026-07-01" };
  const queue = [
    [
      "event.create",
      { id: event, event_type: "Rally", location: "Ames", precinct_id: null, ...days },
    ],
    ...[kept, deleted, undone].map((id) => ["contact.add", contact(id)]),
    ["contact.edit", { id: kept, changes: { notes: "Hi" }, seen: { notes: null }, consents: [] }],
    ["contact.delete", { id: deleted }],
    ["contact.undo", { id: undone }],
  ].map(([name, input]) => ({
    id: crypto.randomUUID(),
    name,
    version: 1,
    input,
    age_ms: 0,
    after: [],
  }));

  expect(await owner.push(...queue)).toEqual(queue.map(({ id }) => ({ id, status: "applied" })));
});

const SIGNS_MIGRATION = [
  `create table public.signs (
    id uuid primary key,
    owner_id uuid not null default auth.uid(),
    street text not null,
    sync_stamp xid8 not null
  )`,
  "grant select, insert on public.signs to authenticated",
  `create trigger stamp_row before insert or update on public.signs
  for each row execute function private.stamp_row()`,
  `create trigger record_departure after delete on public.signs
  for each row execute function private.record_departure('owner_id')`,
  `create view phone.signs with (security_invoker) as
  select id, sync_stamp, street from public.signs where owner_id = auth.uid()`,
  "grant select on phone.signs to authenticated",
  `create function mutations.sign_place_v1(input jsonb, made_at timestamptz)
  returns void language sql as $$
    insert into public.signs (id, street) values ((input ->> 'id')::uuid, input ->> 'street')
  $$`,
  "grant execute on function mutations.sign_place_v1 to authenticated",
];

const signSchema = z.object({ id: z.guid(), street: z.string() });

const placeSign = defineMutation({
  name: "sign.place",
  version: 1,
  action: "Yard sign",
  input: signSchema,
  apply: (sign) => [create("signs", sign)],
});

const withSigns = {
  tables: { ...syncedTables, signs: { parse: signSchema.parse } },
  Database: class extends PhoneDatabase {
    constructor(userId, options) {
      super(userId, options);
      this.version(this.verno + 1).stores({ signs: "id" });
    }
  },
};

test("a new table and mutation need only SQL and a definition, and old phones carry on", async ({
  onTestFinished,
}) => {
  const campaign = await openCampaign();
  onTestFinished(campaign.close);
  const owner = await newSupporter(campaign);
  const [early, late] = [await newPhone(owner, withSigns), await newPhone(owner)];
  const sign = { id: crypto.randomUUID(), street: "Elm" };
  await early.outbox.record([placeSign.intent(sign, "Elm")]);
  expect(await early.sync()).toBeNull();

  for (const statement of SIGNS_MIGRATION) await campaign.query(statement);
  await early.sync();
  expect(await late.sync()).toBeNull();

  late.db.close();
  const upgraded = openApp(late.device, owner, withSigns);
  await upgraded.sync();
  expect(await upgraded.db.signs.toArray()).toEqual([sign]);

  await campaign.query("delete from public.signs");
  await early.sync();
  expect(await early.db.signs.toArray()).toEqual([]);
});
