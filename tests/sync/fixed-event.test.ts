import { expect, test } from "vitest";
import { metAgainAt } from "#domain/mutations/add-contact.ts";
import { createEvent } from "#domain/mutations/create-event.ts";
import { withInput } from "../support/contact-actions.ts";
import { useDistrict } from "../support/district.ts";
import { eventInput, newSupporter } from "../support/people.ts";
import { newPhone } from "../support/phone.ts";

const district = useDistrict();

const SOURCE = "Event: Rally - Legion hall";

/** Ada waits behind a refused event, and `fix` gives it another name and precinct. */
async function refusedEvent() {
  const phone = await newPhone(await newSupporter(district.campaign));
  const given = eventInput({ location: "Spoiled", precinct_id: district.west });
  const event = { ...given, phone_today: given.starts_on };
  await phone.outbox.record([withInput(createEvent.intent(event, ""), { location: " " })]);
  const id = await phone.capture("Ada", { event });
  await phone.edit(id, { notes: "Wants a sign" });
  await phone.sync();

  const [refused] = await phone.unsent();
  const fixed = {
    ...event,
    event_type: "Rally",
    location: "Legion hall",
    precinct_id: district.east,
  };
  const fix = (amend) => phone.outbox.fix(refused.id, createEvent.intent(fixed, ""), [], amend);
  return { phone, id, fixed, fix };
}

test("the contacts of a fixed event take its name and precinct, at once and on the server", async () => {
  const { phone, id, fixed, fix } = await refusedEvent();
  const elsewhere = await phone.capture("Bo");
  await fix((later) => metAgainAt(fixed, later));

  const ada = { source: SOURCE, precinct_id: district.east, notes: "Wants a sign" };
  expect(await phone.contact(id)).toMatchObject(ada);
  expect(await phone.contact(elsewhere)).toMatchObject({ source: "Quick capture" });
  await phone.sync();
  expect(await phone.owner.storedContacts()).toMatchObject([ada, { event_id: null }]);
});

test("the server names the event rightly for a phone that does not", async () => {
  const { phone, id, fix } = await refusedEvent();
  await fix();
  await phone.sync();
  expect(await phone.contact(id)).toMatchObject({ source: SOURCE });
});
