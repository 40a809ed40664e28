import Papa from "papaparse";
import { afterAll, beforeAll, expect, test } from "vitest";
import { openCampaign } from "../support/campaign.ts";
import { importVoters, matchFile, matchWaiting } from "../support/matching.ts";
import { listFile } from "../support/voter-lists.ts";
import { SIGN_UPS, VOTERS } from "./households.ts";

const HEADER =
  "REGN_NUM,First Name,Middle Name,Last Name,Suffix,House Number,Street Name,Unit,City,Zip,Phone";

let campaign;

beforeAll(async () => {
  campaign = await openCampaign();
  const lines = VOTERS.map((cells) => Array.from({ length: 11 }, (_, at) => cells[at]).join(","));
  await importVoters(campaign, listFile([HEADER, ...lines]));
});

afterAll(() => campaign.close());

const signUps = SIGN_UPS.map(([name, address, truth, wanted, more]) => ({
  fields: { name, address, city: null, phone: null, email: null, ...more },
  label: `${name} at ${address}`,
  truth: truth && String(truth),
  wanted,
}));

test("a file's rows are sure only of the right voter", async () => {
  const matches = await matchFile(campaign, Papa.unparse(signUps.map(({ fields }) => fields)));
  for (const [at, { label, truth, wanted }] of signUps.entries()) {
    expect.soft(matches[at], label).toMatchObject({
      row: at + 2,
      sure: wanted === "sure",
      ...(wanted !== "unsure" && { regn_num: truth }),
    });
  }
});

async function addContacts(rows) {
  return campaign.query(
    `insert into public.supporter_contacts (
      contact_name, address, city, contact_phone_number, contact_email, contact_verification_status, notes
    )
    select name, address, city, phone, email, 'verified', place
    from rows from (
      jsonb_to_recordset($1::text::jsonb) as (name text, address text, city text, phone text, email text)
    ) with ordinality as given (name, address, city, phone, email, place)`,
    [JSON.stringify(rows.map(({ fields }) => fields))],
  );
}

const linkedVoters = async () =>
  (
    await campaign.query(
      `select regn_num
      from public.supporter_contacts as contact
      left join private.voters as voter on voter.id = private.person_of(contact.id)
      order by notes::integer`,
    )
  ).map(({ regn_num }) => regn_num);

test("stored all together, no sign-up reaches the wrong voter by way of another", async () => {
  await addContacts(signUps);
  await matchWaiting(campaign);
  const linked = await linkedVoters();
  for (const [at, { label, truth }] of signUps.entries()) {
    expect.soft([truth, null], label).toContain(linked[at]);
  }
  const sure = signUps.filter(({ wanted }) => wanted === "sure");
  expect(linked.filter(Boolean).length).toBeGreaterThan(sure.length / 2);
});

test("a file's voter ids are sure, unless the name is someone else's", async () => {
  const file =
    "Name,Voter ID\nBob Lund,001\n,2\nKaren Olson,18\nAnn Lund,1\nErica Holm,7\nTed Quist,999";
  expect((await matchFile(campaign, file)).map(({ regn_num, sure }) => [regn_num, sure])).toEqual([
    ["1", true],
    ["2", true],
    ["18", true],
    ["2", false],
    ["7", false],
    [null, false],
  ]);
});

test("a file's columns of suffixes, middle names and house numbers are read, and every row is answered", async () => {
  const file = [
    "First,MI,Last,Suffix,House No,Street Name,City",
    "James,,Whitaker,Jr.,900,Prairie View Dr,Ames",
    "Harold,,Boone,Jr.,41,Main St,Nevada",
    "John,A,Dekker,,2150,270th St,Hull",
    "",
    "Karen,,Berg,,,,Story City",
    "Too,many,cells,in,this,row,to,read",
  ];
  expect(await matchFile(campaign, file.join("\n"))).toEqual([
    { row: 2, regn_num: "9", sure: true },
    { row: 3, regn_num: "10", sure: false },
    { row: 4, regn_num: "12", sure: true },
    { row: 6, regn_num: "18", sure: false },
    { row: 7, regn_num: null, sure: false },
  ]);
});
