import { afterAll, beforeAll, expect, test } from "vitest";
import { exportPages } from "#backend/export-pages.ts";
import { inboxFile } from "#features/staff/inbox/inbox-file.ts";
import { openCampaign } from "../support/campaign.ts";
import { askOnTheWeb } from "../support/errands.ts";
import { addCall } from "../support/past-calls.ts";
import { newStaffMember } from "../support/people.ts";
import { rpc } from "../support/staff-calls.ts";
import { addTurf, doorsOn, knock, phoneWithTurf } from "../support/turfs.ts";

let campaign;
let staff;

const firstNames = async (wanted) =>
  (await rpc(staff, "list_inbox", wanted))
    .map(({ fields }) => fields.first_name ?? fields.name?.split(" ")[0] ?? fields.number)
    .sort();

beforeAll(async () => {
  campaign = await openCampaign();
  staff = await newStaffMember(campaign);
  const { query } = campaign;
  const [story, boone] = await query(`
    insert into public.precincts (pctid_txt, name, county)
    values ('s', 'Ames 1', 'Story'), ('b', 'Boone 1', 'Boone') returning id`);
  await query("insert into public.zip_codes values ('50014') on conflict do nothing");
  await query(
    `insert into public.zip_code_precincts
    values ('50014', $1, true, 0.9), ('50014', $2, false, 0.1)`,
    [story.id, boone.id],
  );
  await query(`
    insert into public.volunteer_requests
      (interest, first_name, last_name, email, phone, address, message, email_consent)
    values
      ('yard-sign', 'José', 'Núñez', 'j@example.com', '(515) 555-0134',
        '1 Oak St, Ames, IA 50014-1234', '=1+1', 'Send me news'),
      ('yard-sign', 'Kim', 'Far', 'k@example.com', null, '50014 Long Rd', 'By the barn', null),
      ('volunteer', 'Ada', 'Sample', 'a@example.com', null, null, null, null)`);
  await query(`
    insert into private.replies (id, number, body, meaning, received_at) values
      (gen_random_uuid(), '7125550199', 'Where is the barn dance?', 'other',
        now() - interval '1 hour'),
      (gen_random_uuid(), '7125550199', 'Thanks', 'other', now())`);

  const phone = await phoneWithTurf(await addTurf(campaign, [["Bo"], ["Ada"]], boone.id), campaign);
  const [door, other] = await doorsOn(phone);
  const voter_id = door.people[0].id;
  await knock(phone, door, { voter_id, result: "canvassed", follow_ups: ["yard_sign"] });
  await phone.sync();
  const [form] = await query("select id from public.volunteer_requests where first_name = 'Ada'");
  await rpc(staff, "link_records", { one_id: form.id, other_id: other.people[0].id });
});

afterAll(() => campaign.close());

test.for([
  ["nunez JOS", ["José"]],
  ["515.555.0134", ["José"]],
  ["barn", ["7125550199", "Kim"]],
  ["100 elm", ["Bo"]],
  ["send me news", []],
  ["jose barn", []],
])("a search for %s finds %s", async ([search, found]) => {
  expect(await firstNames({ search })).toEqual(found);
});

test("an item is in its door's county, its sender's, or each that its ZIP code reaches", async () => {
  expect(await firstNames({ of_county: "Story" })).toEqual(["José"]);
  expect(await firstNames({ of_county: "Boone" })).toEqual(["Ada", "Bo", "José"]);
  expect(await firstNames({ of_county: "none" })).toEqual(["7125550199", "Kim"]);
});

test("the export's pages hold each item once, and it is logged once", async () => {
  const ids = [];
  let after;
  do {
    const page = await rpc(staff, "export_inbox", { after, take: 2 });
    ids.push(...page.rows.map(({ id }) => id));
    after = page.next;
  } while (after);
  expect(ids).toEqual((await rpc(staff, "list_inbox")).map(({ id }) => id));
  expect(
    await campaign.query("select details from public.audit_log where action = 'inbox_exported'"),
  ).toEqual([{ details: { items: 5 } }]);
});

test("the file has what matches the filters, with the sender's words kept as text", async () => {
  const ask = async (call) => (await call(staff.api)).data;
  let text = "";
  for await (const page of exportPages(inboxFile({ of_county: "Story" }), ask)) text += page.text;
  const row = [
    "Yard sign request,José Núñez,j@example.com,(515) 555-0134",
    '"1 Oak St, Ames, IA 50014-1234",Story or Boone,New,,',
    '"Message: =1+1\nAgreed to e-mail: Send me news"',
  ];
  expect(text.trimEnd().split(/Details\r\n[\d-]+,/)[1]).toBe(row.join());
});

test("a wish from a call, a rejected ballot and a sign for a known door are found and placed", async () => {
  const [clay] = await campaign.query(
    `insert into public.precincts (pctid_txt, name, county)
    values ('c', 'Clay 1', 'Clay') returning id`,
  );
  const { city } = await addTurf(campaign, [["Cal"], ["Rae"], ["Wes"]], clay.id);
  const [cal] = await campaign.query("select id from private.voters where first_name = 'Cal'");
  await addCall(campaign, [cal.id], { result: "canvassed", follow_ups: ["volunteer"] });
  await campaign.query("update private.voters set ballot = 'rejected' where first_name = 'Rae'");
  await askOnTheWeb(campaign, { address: `104 Elm St, ${city}` });

  expect(await firstNames({ of_county: "Clay" })).toEqual(["Cal", "Rae", "Wanda"]);
  expect(await firstNames({ search: "cal sample 100 elm" })).toEqual(["Cal"]);
  expect(await firstNames({ search: "rae 102 elm" })).toEqual(["Rae"]);
});
