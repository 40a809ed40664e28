import { beforeEach, expect, test } from "vitest";
import { openBallots, setElectionDay, storeBallots } from "#backend/voter-ballots.ts";
import { voting } from "#campaign/voting.ts";
import { addDays, localDay } from "#domain/formats/dates.ts";
import { guideSchema, textsOf } from "#domain/voting/guide.ts";
import { districtTally, listAskedFor, queryFor, turnoutSchema } from "#domain/voting/turnout.ts";
import { addBank, dial, linesOn, phoneWithSheet, undial } from "../support/calls.ts";
import { useListKeeper } from "../support/list-keeper.ts";
import { apiClient } from "../support/people.ts";
import { rpc } from "../support/staff-calls.ts";

const keeper = useListKeeper();
const { query } = keeper;
const ask = (name: string, given = {}) => rpc(keeper.staff, name, given);
const guide = async () =>
  guideSchema.parse(await rpc({ api: await apiClient(keeper.host.campaign) }, "get_voting_guide"));
const markVoted = async (...ids: number[]) =>
  storeBallots(
    keeper.ask,
    await openBallots(new File([`REGN_NUM\n${ids.join("\n")}`], "noon.csv")),
    null,
  );

const election_day = addDays(localDay(Date.now()), 30);

beforeEach(() => query("truncate private.polling_places, private.support_reports"));

/** Voter `n` has the registration number `n`, from 1. */
async function addVoters(voters: object[]) {
  await query(
    `with given as (
      select *, gen_random_uuid() as id, gen_random_uuid() as door_id
      from jsonb_to_recordset($1::text::jsonb) as given (n integer, precinct uuid, label integer, words integer[])
    ), door as (
      insert into private.doors (id, house_number, street, city, precinct_id, label_id)
      select door_id, n, 'Elm St', id, precinct, label from given
    ), voter as (
      insert into private.voters (id, door_id, regn_num, first_name, last_name)
      select id, door_id, n, 'Pat', 'Sample' from given
    )
    insert into private.support_reports (id, record_id, support, source, reported_at)
    select gen_random_uuid(), id, support, 'staff', now() - (9 - turn) * interval '1 day'
    from given, unnest(words) with ordinality as word (support, turn)`,
    [JSON.stringify(voters.map((voter, at) => ({ n: at + 1, ...voter })))],
  );
}

async function loadPlace(changes = {}) {
  const { boundaries, precincts } = await ask("get_polling_setup");
  const places = [{ precinct_id: precincts[0].id, name: "Library", address: "1 Oak St" }];
  await ask("load_polling_places", {
    file_name: "a.csv",
    election_day,
    boundaries,
    places,
    ...changes,
  });
  return precincts;
}

const placesShown = async () =>
  (await guide()).election?.precincts.flatMap(({ place }) => place?.name ?? []) ?? [];

test("every figure on the board is the size of the list that it opens", async () => {
  const [one, two] = await query("select id, county from public.precincts order by county, name");
  const [{ id: label }] = await query(
    "insert into private.precinct_labels (county, precinct, city, zip_code) values (upper($1), 'X', '', '') returning id",
    [one.county],
  );
  await addVoters([
    { precinct: one.id, words: [1] },
    { precinct: one.id, words: [5, 1, 2] },
    { precinct: one.id, words: [1, 4] },
    { precinct: two.id, words: [2] },
    { precinct: two.id, words: [] },
    { label, words: [1] },
    { words: [1] },
  ]);
  await ask("record_support", {
    report_id: crypto.randomUUID(),
    record_id: keeper.staff.id,
    support: 1,
  });
  expect((await ask("get_turnout")).file).toBeNull();
  await markVoted(1, 3, 5, 6);

  const turnout = turnoutSchema.parse(await ask("get_turnout"));
  const district = districtTally(turnout);
  expect(turnout).toMatchObject({ unlisted: 1, file: { name: "noon.csv" } });
  expect(district).toMatchObject({ identified: 5, voted: 2, left: 3 });

  const sizeOf = async (figure, area) => {
    const { filter } = listAskedFor(new URLSearchParams(queryFor(figure, area)));
    return (await ask("count_list", { filter })).people;
  };
  const tallies = [district, ...district.parts, ...district.parts.flatMap(({ parts }) => parts)];
  expect(tallies.map(({ label }) => label)).toEqual(
    expect.arrayContaining(["No county", "No precinct"]),
  );
  for (const tally of tallies) {
    for (const figure of ["identified", "voted", "left"]) {
      expect(await sizeOf(figure, tally.area), `${figure} in ${tally.area.title}`).toBe(
        tally[figure],
      );
    }
  }
  expect(await sizeOf("unlisted", district.area)).toBe(1);
});

test("support given on a call counts, until it is taken back", async () => {
  const district = async () => districtTally(await ask("get_turnout"));
  const bank = await addBank(keeper.staff, [["Ada"], ["Bo"], ["Cy"]]);
  const phone = await phoneWithSheet(bank);
  const calls = {};
  for (const line of await linesOn(phone)) {
    const talk = { result: "canvassed", record_id: line.people[0].id, support: 1 };
    calls[line.number] = await dial(phone, line, talk);
  }
  await phone.sync();
  expect(await district()).toMatchObject({ identified: 3, left: 3 });

  const { Bo, Cy } = bank.voters;
  await undial(phone, calls[Cy.phone]);
  await phone.sync();
  await query("update private.voters set regn_num = '1' where id = $1", [Bo.id]);
  await markVoted(1);
  expect(await district()).toMatchObject({ identified: 2, voted: 1, left: 1 });
});

test("giving the election its day keeps the ballots that came with none", async () => {
  await addVoters([{ words: [1] }]);
  await markVoted(1);
  await setElectionDay(keeper.ask, election_day);
  expect(await ask("count_ballots")).toEqual({ returned: 1 });
  expect((await ask("get_current_election")).day).toBe(election_day);
  await expect(ask("set_election_day", { day: "2020-11-03" })).rejects.toThrow("from today on");
});

test("dates belong to their election, and none is given out once it has passed", async () => {
  expect((await guide()).election).toBeNull();
  const save = (dates: object) => ask("save_voting_dates", { election_day, dates });
  await expect(save({})).rejects.toThrow("Set the day");
  await setElectionDay(keeper.ask, election_day);
  const [early, late] = [addDays(election_day, -20), addDays(election_day, -1)];
  await save({ early_from: { day: late }, register_by: { day: early } });
  await save({ polls_close: { day: election_day, time: "20:00" }, register_by: {} });
  await expect(save({ early_until: { day: early } })).rejects.toThrow("end before it begins");
  await expect(save({ polls_open: { day: late, time: "07:00" } })).rejects.toThrow("does not fit");
  await expect(save({ early_from: { day: early, time: "7pm" } })).rejects.toThrow("HH:MM");
  expect((await guide()).election.dates).toEqual({
    early_from: { day: late, time: null },
    polls_close: { day: election_day, time: "20:00" },
  });

  await setElectionDay(keeper.ask, addDays(election_day, 7));
  expect((await guide()).election.dates).toEqual({});
  await expect(save({})).rejects.toThrow("has been moved");
  await ask("choose_election", { day: "2024-11-05" });
  expect((await guide()).election).toBeNull();
});

test("polling places count only for the election and the boundaries that they were loaded for", async () => {
  await setElectionDay(keeper.ask, election_day);
  const [, { id: precinct_id }] = await loadPlace();
  const hall = { precinct_id, name: "Hall", address: "2 Elm St" };
  await expect(loadPlace({ places: [hall, hall] })).rejects.toThrow("given twice");
  await expect(loadPlace({ boundaries: "older" })).rejects.toThrow("precincts have changed");
  expect(await placesShown()).toEqual(["Library"]);
  await loadPlace({ places: [hall] });
  expect(await placesShown()).toEqual(["Hall"]);

  await setElectionDay(keeper.ask, addDays(election_day, 7));
  expect(await placesShown()).toEqual([]);
  expect((await ask("get_polling_setup")).file.standing).toBe("other_election");
  await setElectionDay(keeper.ask, election_day);
  expect(await placesShown()).toEqual(["Hall"]);

  await query(`update public.maps set boundaries = boundaries || '{"sha256": "redrawn"}'`);
  expect(await placesShown()).toEqual([]);
  expect((await ask("get_polling_setup")).file.standing).toBe("other_boundaries");
  await loadPlace();
  await ask("remove_polling_places");
  expect(await placesShown()).toEqual([]);
});

test("an auditor keeps what a change leaves out, and links are https only", async () => {
  const [county] = (await guide()).counties;
  const save = (fields: object) =>
    ask("save_county_auditors", { auditors: [{ county, ...fields }] });
  for (const link of ["http://a.example", "javascript:alert(1)", "https://iowa.gov@a.example"]) {
    await expect(save({ website: link })).rejects.toThrow("https://");
    await expect(ask("save_voting_texts", { texts: { lookup_link: link } })).rejects.toThrow(
      "https://",
    );
  }
  await expect(save({ county: "Nowhere" })).rejects.toThrow("no county called");
  await save({ address: "1 Oak St", phone: "712-555-0100" });
  await save({ website: "https://a.example/vote", phone: "" });
  await ask("save_voting_texts", { texts: { bring: "An ID." } });
  expect(await guide()).toMatchObject({
    auditors: [{ county, address: "1 Oak St", phone: "", website: "https://a.example/vote" }],
    texts: { bring: "An ID." },
  });
  await ask("save_voting_texts", { texts: { bring: "" } });
  expect(textsOf(await guide(), voting.links)).toMatchObject({
    bring: "",
    early: "",
    ...voting.links,
  });
  await save({ address: "", website: "" });
  expect((await guide()).auditors).toEqual([]);
});
