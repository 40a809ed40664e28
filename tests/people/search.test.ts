import { afterAll, beforeAll, expect, test } from "vitest";
import {
  describeNamesake,
  firstAddresses,
  kindLabels,
  nameOfPerson,
  personSummarySchema,
} from "#domain/people/summary.ts";
import { openCampaign } from "../support/campaign.ts";
import { newStaffMember, newSupporter } from "../support/people.ts";
import { rpc } from "../support/staff-calls.ts";

const VOTERS = [
  ["ROBERT|JAY|LUND|JR", "12|ELM ST||AMES|50010", "(515) 555-0142", "0700123", "V88"],
  ["MARY||LUND|", "12|ELM ST||AMES|50010", "712-555-0142"],
  ["BOB||LUND|", "40|ELM ST|APT 12|BOONE|50036"],
  ["LISA||LUNDGREN|", "7|LUND RD||AMES|50010"],
  ["INGRID||BJØRNSTAD|", "9|N OAK AVE||WEST BEND|50597"],
  ["SEAN||O'BRIEN|", "3|2ND ST||BOONE|50036"],
  ["PIET||DE VRIES|", "5|2ND ST||BOONE|50036"],
  ["ZOE||AMES|", "1|PINE CT||BOONE|50036"],
];

let campaign;
let staff;
let robin;
const ids = {};

const search = async (text, take = 25) =>
  (await rpc(staff, "search_people", { search: text, take })).map((one) =>
    personSummarySchema.parse(one),
  );
const names = async (text) => (await search(text)).map(nameOfPerson);
const link = (one_id, other_id) => rpc(staff, "link_records", { one_id, other_id });

async function addVoter([name, home, phone = null, regnNum = null, vanId = null]) {
  const [{ id }] = await campaign.query(
    `with door as (
      insert into private.doors (house_number, street, unit, city, zip_code) values ($1, $2, $3, $4, $5)
      on conflict (address_key) do update set unit = excluded.unit
      returning id
    )
    insert into private.voters (door_id, first_name, middle_name, last_name, name_suffix, phone, regn_num, van_id)
    select id, $6, $7, $8, $9, $10, $11, $12 from door
    returning id`,
    [...home.split("|"), ...name.split("|"), phone, regnNum, vanId],
  );
  return id;
}

beforeAll(async () => {
  campaign = await openCampaign();
  [staff, robin] = [await newStaffMember(campaign), await newSupporter(campaign)];
  for (const voter of VOTERS) ids[voter[0].split("|")[0]] = await addVoter(voter);
  await robin.addContact({
    contact_name: "Łucja Søby-Hale",
    contact_email: "L.Hale@Farm.example",
    contact_phone_number: "+1 641 555 0177 x2",
    address: "88 South Cedar Lane, Apt 4, Nevada, IA 50201",
  });
});

afterAll(() => campaign.close());

const ROBERT = "Robert Jay Lund Jr";
const LUCJA = "Łucja Søby-Hale";

test.for([
  ["bjorn", ["Ingrid Bjørnstad"]],
  ["Bjørnstad", ["Ingrid Bjørnstad"]],
  ["obrien", ["Sean O'Brien"]],
  ["o’bri", ["Sean O'Brien"]],
  ["devries", ["Piet De Vries"]],
  ["vries piet", ["Piet De Vries"]],
  ["lucja soby", [LUCJA]],
  ["hale", [LUCJA]],
  ["lund, bob", ["Bob Lund", ROBERT]],
  ["robert lund", [ROBERT, "Bob Lund"]],
  ["robert boone", ["Bob Lund"]],
  ["r lund", [ROBERT]],
  ["robert j lund jr", [ROBERT]],
  ["z", ["Zoe Ames"]],
  ["lund", ["Bob Lund", "Mary Lund", ROBERT, "Lisa Lundgren"]],
  ["ames", ["Zoe Ames", "Lisa Lundgren", "Mary Lund", ROBERT]],
  ["bob lund ames", [ROBERT]],
  ["boone lund", ["Bob Lund"]],
  ["lund boo", ["Bob Lund"]],
  ["hale nevada", [LUCJA]],
  ["12 elm street", ["Mary Lund", ROBERT]],
  ["mary 12 Elm St., Ames, IA 50010-1234", ["Mary Lund"]],
  ["40 elm st unit 12", ["Bob Lund"]],
  ["apt 12 40 elm", ["Bob Lund"]],
  ["9 north oak avenue west bend", ["Ingrid Bjørnstad"]],
  ["88 s cedar ln", [LUCJA]],
  ["2nd street", ["Piet De Vries", "Sean O'Brien"]],
  ["50597", ["Ingrid Bjørnstad"]],
  ["5155550142", [ROBERT]],
  ["+1 (515) 555.0142", [ROBERT]],
  ["555-0142", ["Mary Lund", ROBERT]],
  ["1-641-555-0177", [LUCJA]],
  ["0177", [LUCJA]],
  ["l.hale@farm.EXAMPLE", [LUCJA]],
  ["l.hale@fa", [LUCJA]],
  ["@farm.example", [LUCJA]],
  ["700123", [ROBERT]],
  [" v88 ", [ROBERT]],
  ["hale@farm.example", []],
  ["mary boone", []],
  ["", []],
  [String.raw`' & !(:* | \ %`, []],
  [String.raw`a'\@b`, []],
])("a search for “%s” finds %j, in that order", async ([text, found]) => {
  expect(await names(text)).toEqual(found);
});

test("every kind of record is found as soon as it is stored, by name, address and id", async () => {
  const split = { first_name: "Quill", last_name: "Feather" };
  const forms = {
    leads: { ...split, source: "web", street_address: "6 Wren Way" },
    issue_petitions: { name: "Quill Feather", issue_id: "energy", address: "6 Wren Way" },
    volunteer_requests: { ...split, interest: "volunteer", address: "6 Wren Way" },
    business_card_contacts: split,
    contact_messages: { name: "Quill Feather", message: "Hello" },
    media_contacts: {
      name: "Quill Feather",
      organization: "Ledger",
      subject: "Hi",
      message: "Hello",
    },
    subscriptions: { email_consent: "Yes" },
  };
  for (const [table, fields] of Object.entries(forms)) {
    const row = { id: crypto.randomUUID(), email: `${table}@quill.example`, ...fields };
    await campaign.query(
      `insert into public.${table} (${Object.keys(row)}) values (${Object.keys(row).map((_, at) => `$${at + 1}`)})`,
      Object.values(row),
    );
    for (const text of [
      row.email,
      row.id,
      "address" in row || "street_address" in row ? "quill 6 wren" : "quill",
    ]) {
      expect(await search(text), `${table}: ${text}`).toContainEqual(
        expect.objectContaining({ id: row.id }),
      );
    }
  }

  await robin.api
    .from("profiles")
    .update({ last_name: "Renamed" })
    .eq("user_id", robin.id)
    .throwOnError();
  await robin.api
    .from("activists")
    .update({ address: "4 Ash Road", city: "Ogden" })
    .eq("user_id", robin.id)
    .throwOnError();
  for (const text of ["renamed", "robin ogden", "4 ash rd"]) {
    expect(await search(text)).toMatchObject([{ id: robin.id, address: "4 Ash Road, Ogden" }]);
  }
});

test("a person is one result however many records they have, and crowds out no namesake", async () => {
  const [karen, namesake] = [
    await addVoter(["KAREN||BERG|", "2|FIR ST||OGDEN|50212", null, "555"]),
    await addVoter(["KAREN||BERG|", "1|FIR ST||OGDEN|50212"]),
  ];
  await campaign.query("update private.voters set birth_year = 1961 where id = $1", [karen]);
  for (const contact_name of ["Karen Berg", "Karen Berg", "Karen Dahl"]) {
    const fields = {
      contact_name,
      contact_email: "kb@x.example",
      contact_phone_number: "5155550100",
    };
    await link(await robin.addContact(fields), karen);
  }

  const [first, second] = await search("karen berg", 2);
  expect([first.id, second.id]).toEqual([karen, namesake]);
  expect(first).toMatchObject({
    name: "Karen Berg",
    address: "2 FIR ST, OGDEN 50212",
    voter_id: "555",
  });
  expect([kindLabels(first), firstAddresses(first), describeNamesake(first)]).toEqual([
    ["Voter", "Contact"],
    ["kb@x.example", "515-555-0100"],
    "Born 1961 · Also Karen Dahl",
  ]);
  expect(await search("dahl")).toEqual([first]);
});

test("an archived contact is found as such, and a voter is found at their new home", async () => {
  const id = await robin.addContact({ contact_name: "Gone Away" });
  expect(await names("gone away")).toEqual(["Gone Away"]);
  await campaign.query("update public.supporter_contacts set archived_at = now() where id = $1", [
    id,
  ]);
  expect((await search("gone away")).map(kindLabels)).toEqual([["Archived contact"]]);

  await campaign.query(
    "update private.voters set door_id = (select door_id from private.voters where id = $2) where id = $1",
    [ids.PIET, ids.INGRID],
  );
  expect([await names("piet boone"), await names("piet west bend")]).toEqual([
    [],
    ["Piet De Vries"],
  ]);
});

test("the longest address in any script is stored, and its contact found", async () => {
  const address = Array.from({ length: 300 }, (_, at) =>
    String.fromCodePoint(0xac01 + at * 28),
  ).join("");
  await robin.addContact({ contact_name: "김민준", address });
  expect(await names("김민")).toEqual(["김민준"]);
});

test("every table that is searched has an index that serves the search", async () => {
  await campaign.query(`
    create function private.search_plan(listed text) returns setof text language plpgsql set enable_seqscan = off as $$
    begin return query execute format('explain select id from private.%I where words @@ ''a:*''', listed); end $$`);
  const plans = await campaign.query(
    "select private.search_plan(unnest(array['searched_records', 'searched_voters', 'searched_doors'])) as line",
  );
  const [{ tables }] = await campaign.query(
    "select count(*)::integer as tables from private.record_tables",
  );
  const doors = 1;
  expect(plans.filter(({ line }) => /Index Scan on \w+_by_word/.test(line))).toHaveLength(
    tables + doors,
  );
});

test("a search or an answer past its limit is refused, and so is anyone but staff", async () => {
  await expect(search("a".repeat(255))).rejects.toThrow("at most 254");
  await expect(search("a", 101)).rejects.toThrow("1 to 100");
  expect((await robin.api.rpc("search_people", { search: "lund" })).status).toBe(403);
});
