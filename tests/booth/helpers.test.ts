import { expect, test } from "vitest";
import { exportPage } from "#backend/export-pages.ts";
import { contactsFile } from "#features/staff/all-contacts/contacts-file.ts";
import { countByHelper } from "#store/contact-queries.ts";
import { contactIntent, withInput } from "../support/contact-actions.ts";
import { contactInput, eventInput, newStaffMember, newSupporter } from "../support/people.ts";
import { newPhone } from "../support/phone.ts";
import { rpc } from "../support/staff-calls.ts";

test("staff see a helper's credit on the contact, in the event's results and in the export", async () => {
  const [phone, staff] = [await newPhone(), await newStaffMember()];
  const [event, sameFair] = [eventInput(), eventInput()];
  for (const each of [event, sameFair]) await phone.owner.attempt("event.create", each);
  const surname = crypto.randomUUID();
  const by = (helper_name, name, at = event) =>
    withInput(contactIntent(`${name} ${surname}`, { event: at }), { helper_name });
  await phone.outbox.record([
    by("Dee Ray", "Ada"),
    by("dee ray", "Bo"),
    by("=Eli", "Cy"),
    by("Dee Ray", "Di", sameFair),
    by(undefined, "Ed"),
  ]);
  await phone.sync();
  expect(await countByHelper(phone.db, event.id, "Dee Ray")).toBe(2);

  const found = await rpc(staff, "search_contacts", { search: `Ada ${surname}` });
  expect(JSON.stringify(found)).toContain('"helper_name":"Dee Ray"');

  await rpc(staff, "combine_events", { kept_event_id: event.id, other_event_id: sameFair.id });
  expect(
    (await rpc(staff, "get_event_results")).find((row) => row.event_id === event.id),
  ).toMatchObject({
    total_contacts: 5,
    helpers: [
      { name: "Dee Ray", contacts: 3 },
      { name: "=Eli", contacts: 1 },
    ],
  });

  const ask = async (call) => (await call(staff.api)).data;
  let page = await exportPage(contactsFile, ask, null);
  let file = page.text;
  while (page.progress.next) {
    page = await exportPage(contactsFile, ask, page.progress);
    file += page.text;
  }
  const lines = file
    .split("\r\n")
    .filter((line) => line.includes(surname))
    .sort();
  const helper = file.split("\r\n")[0].split(",").indexOf("Helper");
  expect(lines.map((line) => line.split(",")[helper])).toEqual([
    "Dee Ray",
    "dee ray",
    "'=Eli",
    "Dee Ray",
    "",
  ]);
});

test("a blank or overlong name is refused, and a credit cannot be changed afterwards", async () => {
  const owner = await newSupporter();
  for (const helper_name of [" ", "a".repeat(61)]) {
    expect(await owner.attempt("contact.add", contactInput({ helper_name }))).toBe(
      "contact_helper_is_valid",
    );
  }

  const id = await owner.addContact({ helper_name: "Dee" });
  const { error } = await owner.api
    .from("supporter_contacts")
    .update({ helper_name: "Me" })
    .eq("id", id);
  expect(error?.code).toBe("42501");
  expect(await owner.storedContacts()).toMatchObject([{ helper_name: "Dee" }]);
});
