import { expect, test } from "vitest";
import { fetchLabels, householdsFile, peopleFile } from "#backend/list-export.ts";
import { importList, openList } from "#backend/voter-import.ts";
import { openFieldOffice } from "../support/field-office.ts";
import { askThrough } from "../support/list-keeper.ts";
import { newStaffMember } from "../support/people.ts";
import { canvassed, homesOf, newCanvass } from "../support/rounds.ts";
import { savedFile } from "../support/saved-file.ts";
import { logged, rpc } from "../support/staff-calls.ts";
import { doorsOn, knock } from "../support/turfs.ts";
import { listFile } from "../support/voter-lists.ts";

function requestFor(precinctId) {
  const filter = { precinct: [precinctId] };
  return { id: crypto.randomUUID(), filter, name: "Ward 1", homeState: "IA" };
}

async function listOf(homes) {
  const canvass = await newCanvass(homes);
  const { staff, query, precinctId, doorIds } = canvass;
  const request = requestFor(precinctId);
  const where = "where door_id = any ($1::uuid[]) and first_name = $2";
  return {
    ...canvass,
    request,
    ask: askThrough(staff.api),
    change: async (name, changes) =>
      (
        await query(`update private.voters set ${changes} ${where} returning id`, [doorIds, name])
      )[0],
    /** With pages of one line. */
    start: (layout) =>
      rpc(staff, "start_list_export", {
        ...{ export_id: request.id, filter: request.filter, list_name: request.name },
        ...{ layout, page_size: 1 },
      }),
  };
}

test("a person's line has their facts, and beside each number whether it has opted out", async () => {
  const { ask, request, query, staff, change, precinctId } = await listOf([
    [{ first_name: "ADA", party: "No Party", ballot: "sent" }],
  ]);
  const number = () => String(5_152_000_000 + Math.floor(Math.random() * 7_000_000));
  const [mobile, home] = [number(), number()];
  const phones = [
    { number: mobile, kind: "mobile" },
    { number: home, kind: "home" },
  ];
  await change(
    "ADA",
    `last_name = 'MCCOY', phone = '${mobile}', phones = '${JSON.stringify(phones)}', birth_year = 1990,
    extras = '{"Score": "=1+1", "Name": "Addie"}'`,
  );
  await query("select private.record_consent($1, 'call', false, 'staff', 'No', 'Test')", [home]);
  const email = `${crypto.randomUUID()}@example.com`;
  await query(
    "insert into public.supporter_contacts (contact_name, contact_email, precinct_id) values ('Bo Guest', $1, $2)",
    [email, precinctId],
  );
  await query("select private.record_consent($1, 'email', false, 'staff', 'No', 'Test')", [email]);

  const { lines } = await savedFile(await peopleFile(ask, request), ask);
  expect(lines).toMatchObject([
    {
      ...{ Name: "Ada McCoy", LAST_NAME: "MCCOY", Address: "100 Elm St", State: "IA" },
      ...{ Party: "No Party", Ballot: "sent", "Birth year": "1990" },
      ...{ Phone: mobile, "Phone type": "mobile", "Call standing": "Not asked" },
      ...{ "Phone 2": home, "Phone 2 call standing": "Opted out" },
      ...{ Score: "'=1+1", "Kept: Name": "Addie", "E-mail standing": "" },
    },
    { Name: "Bo Guest", REGN_NUM: "", Email: email, "E-mail standing": "Opted out" },
  ]);
  const voters = await peopleFile(ask, requestFor(precinctId), "voters");
  expect((await savedFile(voters, ask)).lines).toHaveLength(1);
  expect(await logged(staff, "list_exported")).toMatchObject([
    { list: "Ward 1", layout: "people", lines: 2 },
    { layout: "voters", lines: 1 },
  ]);
});

test("a list that changes under an export doubles and skips nobody, but loses whoever is erased", async () => {
  const { ask, request, staff, query, start, change } = await listOf(homesOf("A", "B", "C", "D"));
  await start("people");
  const file = await peopleFile(ask, request);
  await change("A", "last_name = 'Zed'");
  await change("B", "left_at = now()");
  await query("select private.erase_voter($1)", [(await change("C", "party = null")).id]);

  const other = await newStaffMember();
  await expect(askThrough(other.api)(file.page())).rejects.toThrow("no longer open");
  const { lines } = await savedFile(file, ask);
  expect(lines.map(({ Name }) => Name)).toEqual(["A Zed", "B Sample", "D Sample"]);
  expect(await logged(staff, "list_exported")).toHaveLength(1);
});

test.each(["people", "households"])("an export of %s in steps is the same file", async (layout) => {
  const names = [["Di", "Al"], ["Cy"], ["Bo", "Erased"]];
  const list = await listOf(names.map((home) => home.map((first_name) => ({ first_name }))));
  const { ask, request, staff, query, change, precinctId } = list;
  const { id: export_id, filter } = request;
  const step = () => staff.api.rpc("start_list_export", { export_id, filter, layout, step: 2 });
  const keys = async () => JSON.stringify(await query("table private.list_export_parts"));

  // The filter, and then three parts.
  for (let steps = 0; steps < 4; steps += 1) expect((await step()).error.code).toBe("PT424");
  await expect(rpc(staff, "get_list_export_page", { export_id })).rejects.toThrow();
  await rpc(staff, "erase_person", { record_ids: [(await change("Erased", "party = null")).id] });
  expect(await keys()).not.toContain("ERASED");
  expect((await step()).status).toBe(424);
  expect((await step()).status).toBe(200);
  expect(await keys()).not.toContain(export_id);
  expect(await logged(staff, "list_exported")).toHaveLength(1);

  const fileOf = layout === "people" ? peopleFile : householdsFile;
  const linesOf = async (asked) => (await savedFile(await fileOf(ask, asked), ask)).lines;
  const lines = await linesOf(request);
  expect(lines).toHaveLength(layout === "people" ? 4 : 3);
  expect(lines).toEqual(await linesOf(requestFor(precinctId)));
});

test("a household has one line, where its mail goes, without those who have died or moved", async () => {
  const homes = [["Ann", "Bo"], ["Cy"], ["Di", "Ed"], ["Flo"], ["Gus"], ["Hal"]];
  const list = await listOf(homes.map((names) => names.map((first_name) => ({ first_name }))));
  const { ask, request, query, start, change, precinctId } = list;
  const mailTo = (street, city, state = "", zip_code = "") =>
    `mailing_address = '${JSON.stringify({ street, city, state, zip_code })}'`;
  await change("Cy", mailTo("100 Elm Street", precinctId));
  await change("Di", mailTo("P.O. Box 7", "Mesa", "AZ", "85201"));
  await change("Hal", mailTo("PO BOX 7", "MESA", "AZ", "85201"));
  await query(
    "insert into public.supporter_contacts (contact_name, precinct_id, contact_email) values ('No Where', $1, $2)",
    [precinctId, `${precinctId}@example.com`],
  );
  const { phone } = await list.phoneFor(await list.cut());
  const doors = await doorsOn(phone);
  const ed = doors[2].people.find(({ name }) => name.startsWith("Ed"));
  await knock(phone, doors[2], { voter_id: ed.id, result: "deceased" });
  await knock(phone, doors[2]);
  await knock(phone, doors[3], { result: "moved" });
  await knock(phone, doors[4], canvassed(doors[4].people[0], 1));
  await phone.sync();

  await start("households");
  const file = await householdsFile(ask, request);
  expect((await savedFile(file, ask)).lines).toMatchObject([
    { Addressee: "Di & Hal Sample", State: "AZ", ZIP: "85201", People: "2" },
    { Addressee: "The Sample Family", Address: expect.stringMatching(/^100 Elm/), State: "IA" },
    { Addressee: "Gus Sample", Address: "108 Elm St" },
  ]);
  expect(file.remarks).toEqual([
    "Left out: 1 person with no address.",
    "Left out: 2 people known to have died or moved.",
  ]);
  const { labels } = await fetchLabels(ask, requestFor(precinctId));
  expect(labels[2]).toEqual(["Gus Sample", "108 Elm St", `${precinctId}, IA`]);

  const { lines } = await savedFile(await peopleFile(ask, requestFor(precinctId)), ask);
  const reported = lines.filter((line) => line["Reported as"]);
  expect(reported).toMatchObject([
    { Name: "Ed Sample", "Reported as": "deceased" },
    { Name: "Flo Sample", "Reported as": "moved" },
  ]);
});

test("no mail goes to someone marked do not mail or do not contact, but their housemate's does", async () => {
  const names = ["Ann", "Bo", "Cy"].map((first_name) => ({ first_name }));
  const { ask, request, staff, query, change, precinctId } = await listOf([names]);
  const [ann, bo] = [await change("Ann", "party = null"), await change("Bo", "party = null")];
  const [imported] = await query(
    "insert into private.imported_people (place, refused, likeness) values (1, '{mail}', '') returning id",
  );
  const [contact] = await query(
    "insert into public.supporter_contacts (contact_name, contact_email, do_not_contact) values ('Bo', $1, true) returning id",
    [`${precinctId}@example.com`],
  );
  await rpc(staff, "link_records", { one_id: ann.id, other_id: imported.id });
  await rpc(staff, "link_records", { one_id: bo.id, other_id: contact.id });

  const file = await householdsFile(ask, request);
  expect((await savedFile(file, ask)).lines).toMatchObject([{ Addressee: "Cy Sample" }]);
  expect(file.remarks).toEqual(["Left out: 2 people marked do not mail or do not contact."]);
});

test("exported voters import again unchanged", async () => {
  const office = await openFieldOffice((await newStaffMember()).campaign);
  const ask = askThrough(office.staff.api);
  const { campaign } = office.staff;
  const [{ name }] = await campaign.query("select name from public.precincts where id = $1", [
    office.precinctId,
  ]);
  const [id, place] = [name.slice(5), `${name},50010,Story,${name}`];
  const list = listFile([
    "REGN_NUM,First,Middle,Last,Suffix,Address,City,Zip,County,Precinct,Cell Phone,Home Phone," +
      "Party,Birth year,Gender,Mail address,Mail city,Mail state,Mail zip,General 2020,Primary 06/02/2020",
    `A${id},MARY JO,Q,VAN DYKE,,18 1/2 N OAK ST APT 2,${place},5155550171,5155550172,` +
      "No Party,1961,F,PO BOX 9,MESA,AZ,85201,Provisional,Early Democrat",
    `B${id},BO,,MCKAY,III,7 ELM CT,${place},,5155550173,,,,,,,,,`,
  ]);
  await importList(ask, await openList(ask, list), {});
  const voters = () =>
    campaign.query(
      `select to_jsonb(voter) as voter from private.voters as voter
      join private.doors as door on door.id = door_id where precinct_id = $1 order by voter.id`,
      [office.precinctId],
    );
  const before = await voters();
  const file = await peopleFile(ask, requestFor(office.precinctId), "voters");
  const again = new File([(await savedFile(file, ask)).text], "voters.csv");
  const outcome = await importList(ask, await openList(ask, again), {});
  expect(outcome).toMatchObject({ added: 0, updated: 0, unchanged: 2, skipped: 0 });
  expect(await voters()).toEqual(before);
});
