import { afterAll, beforeAll, expect, test } from "vitest";
import { exportPage } from "#backend/export-pages.ts";
import { contactsFile } from "#features/staff/all-contacts/contacts-file.ts";
import { openCampaign } from "../support/campaign.ts";
import { optOut } from "../support/consent.ts";
import { read } from "../support/contact-files.ts";
import { names, newStaffMember, newSupporter } from "../support/people.ts";
import { logged, rpc } from "../support/staff-calls.ts";

const CROWD = 1200;
const precinctId = crypto.randomUUID();
const ids = {};
let campaign;
let staff;
let robin;

const PEOPLE = {
  "José O’Brien-Smith": { contact_email: "j.obrien@Farm.example", precinct_id: precinctId },
  "Lee, Pat": {
    contact_email: null,
    contact_phone_number: "+1 (712) 555-0134",
    do_not_contact: true,
  },
  '=HYPERLINK("x")': { contact_email: "-1@sum.example", address: "@1 Main St; Ames" },
  "Gone Away": { contact_email: "gone@farm.example" },
};

const search = (given) => rpc(staff, "search_contacts", given);
const change = (name, set) =>
  campaign.query(`update public.supporter_contacts set ${set} where id = $1`, [ids[name]]);

beforeAll(async () => {
  campaign = await openCampaign();
  [staff, robin] = [await newStaffMember(campaign), await newSupporter(campaign)];
  await campaign.query(
    "insert into public.precincts (id, pctid_txt, name, county) values ($1, 'p1', '1', 'Ida')",
    [precinctId],
  );
  for (const [contact_name, fields] of Object.entries(PEOPLE)) {
    ids[contact_name] = await robin.addContact({ contact_name, ...fields });
  }
  await change("Gone Away", "archived_at = now()");
  // Newer than the others, and all of one instant, so that only their ids order them.
  await campaign.query(
    `insert into public.supporter_contacts (supporter_id, contact_name, contact_email, status)
    select $1, 'Crowd No' || n, 'crowd' || n || '@example.com',
      case when n <= 10 then 'joined' when n <= 30 then 'invited' else 'imported' end
    from generate_series(1, ${CROWD}) as n`,
    [staff.id],
  );
});

afterAll(() => campaign.close());

test.for([
  ["jose obrien", "José O’Brien-Smith"],
  ["SMITH o'bri", "José O’Brien-Smith"],
  ["j.obrien@farm.example", "José O’Brien-Smith"],
  ["crowd15@example.com", "Crowd No15"],
  ["@farm", "José O’Brien-Smith"],
  ["pat lee", "Lee, Pat"],
  ["7125550134", "Lee, Pat"],
  ["+1 712-555", "Lee, Pat"],
  ["555-0134", "Lee, Pat"],
  ["0134", "Lee, Pat"],
  [String.raw`hyper & !(x:* | \')`, '=HYPERLINK("x")'],
])("a search for %s finds %s", async ([words, name]) => {
  expect(names(await search({ search: words }))).toEqual([name]);
});

test("pages of a search miss nobody, from the newest few on into the index", async () => {
  const found = [];
  for (const skip of [900, 1000])
    found.push(...(await search({ search: "crowd", skip, take: 100 })));
  const expected = await campaign.query(
    "select id from public.supporter_contacts order by created_at desc, id desc offset 900 limit 200",
  );
  expect(found).toMatchObject(expected);
});

test("the list is filtered by status, owner and precinct, and leaves out the archived", async () => {
  expect(await search({ with_status: "joined" })).toHaveLength(10);
  expect(await search({ with_status: "joined", search: "no10" })).toHaveLength(1);
  expect(await search({ with_owner: robin.id })).toHaveLength(3);
  expect(await search({ search: "gone" })).toEqual([]);
  expect(await search({ in_precinct: precinctId })).toMatchObject([
    { owner_name: "Robin Tester", precinct: { name: "1", county: "Ida" } },
  ]);
});

test("a search or a page past its limit is refused", async () => {
  await expect(search({ search: "a".repeat(255) })).rejects.toThrow("at most 254");
  await expect(search({ take: 101 })).rejects.toThrow("1 to 100");
});

test("the totals count whoever joined as invited, and a linked person once", async () => {
  const [{ id }] = await search({ with_status: "joined" });
  await rpc(staff, "link_records", { one_id: id, other_id: ids["Lee, Pat"] });
  expect(await rpc(staff, "get_precinct_organizing_summary")).toMatchObject([
    { total_contacts: CROWD + 2, invites_sent: 30, conversions: 10 },
  ]);
});

test("the export is whole, logged once, free of formulas, and read back by our import", async () => {
  await optOut(campaign, "j.obrien@farm.example");
  const ask = async (call) => (await call(staff.api)).data;
  const first = await exportPage(contactsFile, ask, null);
  const last = await exportPage(contactsFile, ask, first.progress);
  const file = first.text + last.text;

  expect(last.progress).toEqual({ rows: CROWD + 3, total: CROWD + 3, next: null });
  expect(await logged(staff, "contacts_exported")).toEqual([{ contacts: CROWD + 3 }]);
  const lines = file.split("\r\n");
  expect([lines[0], ...lines.slice(-4)]).toEqual([
    "\ufeffName,Email,Phone,Address,Precinct,Status,Contact owner,Do not contact,Helper," +
      "E-mail standing,Text standing,Call standing,Event,Event date,Former addresses",
    `"'=HYPERLINK(""x"")",'-1@sum.example,,"'@1 Main St; Ames",,imported,Robin Tester,no,,Not asked,,,,,`,
    `"Lee, Pat",,'+1 (712) 555-0134,,,imported,Robin Tester,yes,,,Not asked,Not asked,,,`,
    `José O’Brien-Smith,j.obrien@Farm.example,,,"Precinct 1, Ida County",imported,Robin Tester,yes,,Opted out,,,,,`,
    "",
  ]);

  const { people, problems } = read(Buffer.from(file));
  expect(problems).toEqual([]);
  expect(new Set(people.map(({ name }) => name)).size).toBe(CROWD + 3);
  expect(people.slice(-3)).toMatchObject([
    {
      name: '=HYPERLINK("x")',
      email: "-1@sum.example",
      address: "@1 Main St; Ames",
      doNotContact: false,
    },
    { name: "Lee, Pat", phone: "+1 (712) 555-0134", doNotContact: true },
    { name: "José O’Brien-Smith", email: "j.obrien@Farm.example", doNotContact: true },
  ]);
});

test("a chosen precinct holds against the geocoder's late answer, until the address changes", async () => {
  const target_contact_id = await robin.addContact({ address: "PO Box 1", zip_code: "50010" });
  const stored = async () =>
    (await robin.storedContacts()).find(({ id }) => id === target_contact_id);
  const homes = await campaign.query(
    "select ticket, 'po_box' as problem from private.contact_homes",
  );

  await rpc(staff, "choose_contact_precinct", {
    target_contact_id,
    target_precinct_id: precinctId,
  });
  await campaign.query("select public.record_contact_homes($1::text::jsonb)", [
    JSON.stringify(homes),
  ]);
  expect(await stored()).toMatchObject({ placement: "chosen", precinct_id: precinctId });

  const correct = (new_address) =>
    rpc(staff, "correct_contact_address", { target_contact_id, new_address });
  await expect(correct(" ")).rejects.toThrow("Enter an address");
  await correct("1 Oak St, Ida Grove, IA 51445");
  expect(await stored()).toMatchObject({ placement: "waiting", zip_code: null });
});
