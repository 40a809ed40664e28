import { expect, test } from "vitest";
import { noSignal, working } from "../support/network.ts";
import { eventInput, mutation, newStaffMember, newSupporter } from "../support/people.ts";
import { newPhone, pagingPhone } from "../support/phone.ts";

/** A change of scope leaves no record of each row's departure, only a higher epoch. */
async function leaveScopeUnrecorded({ campaign, id: ownerId }, contactId) {
  await campaign.query("delete from public.supporter_contacts where id = $1", [contactId]);
  await campaign.query("delete from private.sync_departures where row_id = $1", [contactId]);
  await campaign.query("select private.raise_sync_epoch($1)", [ownerId]);
}

test.for([
  ["deleted", "delete from public.supporter_contacts"],
  ["archived", "update public.supporter_contacts set archived_at = now()"],
  ["passed to staff", "update public.supporter_contacts set supporter_id = null"],
])("a contact that is %s leaves the phone at the next sync", async ([, statement]) => {
  const phone = await newPhone();
  const id = await phone.capture("Leaving");
  await phone.capture("Staying");
  await phone.sync();
  await phone.campaign.query(`${statement} where id = $1`, [id]);
  await phone.sync();

  expect(await phone.names()).toEqual(["Staying"]);
});

test("a contact that changes hands moves between phones, and stays if it comes back", async () => {
  const [first, second] = [await newPhone(), await newPhone()];
  const id = await first.capture("Ada");
  const giveTo = ({ owner }) =>
    first.campaign.query("update public.supporter_contacts set supporter_id = $1 where id = $2", [
      owner.id,
      id,
    ]);
  await first.sync();
  await second.sync();

  await giveTo(second);
  await second.sync();
  expect(await second.names()).toEqual(["Ada"]);

  await giveTo(first);
  await first.sync();
  await second.sync();
  expect([await first.names(), await second.names()]).toEqual([["Ada"], []]);
});

test("a raised epoch sweeps what left the scope, and keeps unsent work", async () => {
  const phone = await newPhone();
  const id = await phone.capture("Leaving");
  await phone.capture("Staying");
  await phone.captureRefused("Unsent");
  await phone.sync();
  await leaveScopeUnrecorded(phone.owner, id);
  await phone.sync();

  expect(await phone.names()).toEqual(["Staying", "Unsent"]);
  expect(await phone.unsent()).toHaveLength(1);
});

test("a sweep that is cut off removes nothing until its pass has ended", async () => {
  const phone = await pagingPhone(await newSupporter(), 2);
  const id = await phone.capture("Leaving");
  for (const name of ["A", "B", "C"]) await phone.capture(name);
  await phone.sync();
  await leaveScopeUnrecorded(phone.owner, id);

  phone.network.next("sync_pull", working, noSignal);
  await phone.sync();
  expect(await phone.names()).toEqual(["A", "B", "C", "Leaving"]);
  await phone.sync();
  expect(await phone.names()).toEqual(["A", "B", "C"]);
});

test("an unsent edit to a contact that has left needs attention, and the contact goes", async () => {
  const phone = await newPhone();
  const id = await phone.capture("Ada");
  await phone.sync();
  await phone.edit(id, { notes: "Wants a sign" });
  await phone.owner.push(mutation("contact.delete", { id }));
  await phone.sync();

  expect(await phone.names()).toEqual([]);
  expect(await phone.unsent()).toMatchObject([
    { reason: "contact_is_gone", input: { changes: { notes: "Wants a sign" } } },
  ]);
});

test("an event leaves when the window moves past it, but for its creator", async ({
  onTestFinished,
}) => {
  const [host, guest] = [await newPhone(), await newPhone()];
  const { query } = host.campaign;
  const event = eventInput();
  await host.owner.push(mutation("event.create", event));
  await guest.sync();
  expect(await guest.db.events.get(event.id)).toBeDefined();

  const [{ original }] = await query(
    "select pg_get_functiondef('private.events_kept_since'::regproc) as original",
  );
  onTestFinished(() => query(original));
  await query(original.replace("now()", "(now() + interval '23 days')"));
  await guest.sync();
  await host.sync();

  expect(await guest.db.events.get(event.id)).toBeUndefined();
  expect(await host.db.events.get(event.id)).toBeDefined();
});

test("a staff phone holds its owner's contacts and profile, and nobody else's", async () => {
  await (await newSupporter()).addContact({ contact_name: "Another's" });
  const phone = await newPhone(await newStaffMember());
  await phone.capture("Own");
  await phone.remove(await phone.capture("Archived"));
  await phone.sync();

  expect(await phone.names()).toEqual(["Own"]);
  expect(await phone.db.profiles.toArray()).toMatchObject([{ id: phone.owner.id, role: "staff" }]);
});
