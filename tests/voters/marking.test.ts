import { expect, test } from "vitest";
import {
  chooseElection,
  describeStored,
  openBallots,
  storeBallots,
} from "#backend/voter-ballots.ts";
import { describeMarking, markByFile, problemsReport, takeBack } from "#backend/voter-marks.ts";
import { DAY } from "#domain/formats/dates.ts";
import { personSchema } from "#domain/people/person.ts";
import { describeEntry } from "#domain/people/timeline.ts";
import { describeVote, factsIn } from "#domain/people/voter-file.ts";
import { finishWork } from "../support/address-books.ts";
import { useListKeeper } from "../support/list-keeper.ts";
import { logged } from "../support/staff-calls.ts";
import { addTurf, doorsOn, phoneWithTurf } from "../support/turfs.ts";
import { iowaFile, listFile } from "../support/voter-lists.ts";

const list = useListKeeper();

const mark = (tag, ...lines) => markByFile(list.ask, listFile(lines), tag);
const tags = async () => (await list.voters()).map((voter) => voter.tags);
const store = async (lines, election = null) =>
  storeBallots(list.ask, await openBallots(listFile(lines)), election);
const ballots = async () => (await list.voters()).map((voter) => voter.ballot);
const inDays = (days) => new Date(Date.now() + days * DAY).toISOString().slice(0, 10);
const rpc = (name, given) => list.ask((client) => client.rpc(name, given));

/** Each row has an id, how many days ago the ballot came back, and its status. */
const absentee = (...rows) => [
  "REGN_NUM,SENT_DATE,RECEIVE_DATE,BALLOTSTATUS",
  ...rows.map(([id, ago, status = ""]) =>
    [id, inDays(-20), ago ? inDays(-ago) : "", status].join(),
  ),
];

const importThree = () =>
  list.import(
    iowaFile(
      ...["ADA", "BO", "CY"].map((name, at) => ({ REGN_NUM: `00${at + 1}`, FIRST_NAME: name })),
    ),
  );

test("a file of ids tags its people once, and reports the ids that name nobody", async () => {
  await importThree();
  const marking = await mark("Farmers", "REGN_NUM", "1", "002", "2", "99");
  expect(await tags()).toEqual([["farmers"], ["farmers"], []]);
  expect(describeMarking(marking)).toBe(
    "Tagged 2 voters “Farmers”. 1 was marked already. 1 line named nobody on the list.",
  );
  expect(problemsReport(marking.problems)).toContain("5,99,Nobody on the list has this id.");

  await importThree();
  expect(await tags()).toEqual([["farmers"], ["farmers"], []]);
});

test("taking a file back spares other tags, and those whom another file named too", async () => {
  await importThree();
  const mistake = await mark("farmers", "1", "2");
  await mark("farmers", "2", "3");
  await mark("union", "1");
  expect(await takeBack(list.ask, mistake.id)).toBe("Took the mark off 1 voter.");
  expect(await tags()).toEqual([["union"], ["farmers"], ["farmers"]]);
  expect(await takeBack(list.ask, mistake.id)).toBe("Took the mark off 0 voters.");
  expect(await logged(list.staff, "marking_taken_back")).toHaveLength(1);
});

test("someone who has voted leaves the walk list, and comes back if that was a mistake", async () => {
  const { campaign } = list.host;
  const phone = await phoneWithTurf(await addTurf(campaign, [["Ada", "Bo"]]), campaign);
  async function namesOnPhone() {
    await phone.sync();
    return (await doorsOn(phone))[0].people.map(({ name }) => name);
  }
  const [ada] = await list.voters();
  const { id } = await store([ada.regn_num]);
  expect(await namesOnPhone()).toEqual(["Bo Sample"]);
  await takeBack(list.ask, id);
  expect(await namesOnPhone()).toEqual(["Ada Sample", "Bo Sample"]);
});

test("bare ids are not guessed at when the list has both kinds", async () => {
  await list.import(
    listFile(["REGN_NUM,VANID,Name,Address", "1,2,A B,1 Oak St Ames", "2,1,C D,1 Oak St Ames"]),
  );
  await expect(mark("x", "1")).rejects.toThrow(/both voter ids and VAN ids/);
  await mark("x", "VANID", "1");
  expect(await tags()).toEqual([[], ["x"]]);
});

test.for([" ", "x".repeat(41)])("the tag %j is refused", async (tag) => {
  await expect(mark(tag, "1")).rejects.toThrow(/from 1 to 40 characters/);
});

test("tomorrow's file updates today's, yesterday's undoes nothing, and each can be taken back", async () => {
  await importThree();
  const monday = absentee([1, 5], [2], [3, 5, "Deficient"], [99], [99, 5]);
  const first = await store(monday);
  expect(await ballots()).toEqual(["returned", "sent", "rejected"]);
  expect(describeStored(first)).toBe(
    "Updated the ballots of 3 voters for the current election. 2 lines named nobody on the list.",
  );

  const tuesday = await store(absentee([1, 5, "Defective"], [2, 4], [3, 5]));
  expect(await ballots()).toEqual(["rejected", "returned", "returned"]);
  const late = await store(monday);
  expect(late).toMatchObject({ changed: 0, outdated: 3 });
  expect(await ballots()).toEqual(["rejected", "returned", "returned"]);

  const rejections = await store(absentee([3, 5, "Rejected"], [2, 4, "Rejected"]));
  expect(await ballots()).toEqual(["rejected", "rejected", "rejected"]);
  await takeBack(list.ask, rejections.id);
  expect(await ballots()).toEqual(["rejected", "returned", "returned"]);
  expect(await takeBack(list.ask, tuesday.id)).toMatch(/changed the ballots of 3 voters/);
  await takeBack(list.ask, first.id);
  expect(await ballots()).toEqual(["returned", "sent", "rejected"]);
  await takeBack(list.ask, late.id);
  expect(await ballots()).toEqual([null, null, null]);
});

test("a file writes only the voters whose standing changes", async () => {
  await importThree();
  const versions = () => list.query("select xmin::text from private.voters order by first_name");
  await store(absentee([1, 5], [2], [3]));
  const before = await versions();
  await store(absentee([1, 5], [2], [3, 4]));
  expect((await versions()).map(({ xmin }, at) => xmin === before[at].xmin)).toEqual([
    true,
    true,
    false,
  ]);
});

test("after a primary the general's file moves the campaign on, and a past election's takes nobody off", async () => {
  await importThree();
  const [primary, general] = [inDays(-2), inDays(150)];
  await store(absentee([1, 5]));
  expect(await store(["1", "2", "3"], inDays(-700))).toMatchObject({ place: "other" });
  expect(await ballots()).toEqual(["returned", null, null]);
  await store(["VOTER_ID,ELECTION_DATE,RECEIVED_DATE", `2,${primary},${inDays(-4)}`]);
  expect(await ballots()).toEqual(["returned", "returned", null]);

  const next = await store(absentee([2]), general);
  expect(await ballots()).toEqual([null, "sent", null]);
  await store(["3"], primary);
  expect(await ballots()).toEqual([null, "sent", null]);
  await expect(store(absentee([1, 5]))).rejects.toThrow(/Give the day of the file's election/);

  await takeBack(list.ask, next.id);
  expect(await ballots()).toEqual(["returned", "returned", "returned"]);
  expect(await chooseElection(list.ask, general)).toBe(3);
  expect(await ballots()).toEqual([null, null, null]);
});

test("a move to another election that its browser abandons is finished by the server", async () => {
  await importThree();
  await store(absentee([1, 5]), inDays(10));
  await rpc("choose_election", { day: inDays(150) });
  expect(await rpc("get_current_election", {})).toMatchObject({ is_settling: true });
  await list.query(
    "update private.ballot_elections set settle_after = settle_after - interval '15 seconds'",
  );

  await finishWork(list.staff.campaign);
  expect(await ballots()).toEqual([null, null, null]);
  expect(await rpc("get_current_election", {})).toMatchObject({ is_settling: false });
});

test("a file that stops half way, going in or coming back out, shows as unfinished until it is done", async () => {
  await importThree();
  const unfinished = async () =>
    (await rpc("get_markings", { first_row: 0, row_count: 2 })).map((file) => file.unfinished);
  await rpc("start_marking", { file_name: listFile([]).name, tag: "farmers", will_finish: true });
  expect((await unfinished())[0]).toBe("storing");
  const { id } = await mark("farmers", "1", "2");
  expect(await unfinished()).toEqual([null, null]);

  await rpc("take_back_marking", { marking_id: id });
  expect(await unfinished()).toEqual(["taking_back", null]);
  await takeBack(list.ask, id);
  expect(await unfinished()).toEqual([null, null]);
});

test("a campaign's first file marks its voters however long ago its election was, and says so", async () => {
  await importThree();
  const first = await store(["VOTER_ID,ELECTION_DATE,RECEIVED_DATE", "1,11/08/2022,10/20/2022"]);
  expect(await ballots()).toEqual(["returned", null, null]);
  expect(describeStored(first)).toMatch(/Nov 08, 2022. That election's day has passed/);
});

test("a county's file for the general does not pass for more of the primary's", async () => {
  await importThree();
  await store(["REGN_NUM,RECEIVE_DATE", `1,${inDays(-140)}`]);
  await expect(store(absentee([2, 3]))).rejects.toThrow(/Give the day of the file's election/);
  await store(absentee([2, 3]), inDays(10));
  expect(await ballots()).toEqual([null, "returned", null]);
});

test("a bare id leaves a returned ballot its days", async () => {
  await importThree();
  await store(absentee([1, 5]));
  await store(["1"]);
  expect(
    await list.query("select returned_on::text from private.ballots where does_stand"),
  ).toEqual([{ returned_on: inDays(-5) }]);
});

test("the server refuses a standing that it does not know, and a file that was taken back", async () => {
  await importThree();
  const { id: marking_id } = await store(["1"]);
  const send = (standing) => rpc("store_ballots", { marking_id, ballots: [{ id: "2", standing }] });
  await expect(send("eaten")).rejects.toThrow(/requested, sent, returned/);
  await takeBack(list.ask, marking_id);
  await expect(send("sent")).rejects.toThrow(/taken back/);
});

test("a person's page, timeline and export have their facts and their ballot", async () => {
  await importThree();
  await store(absentee([1, 5, "Deficient"]));
  const [{ id: record_id }] = await list.query(`
    update private.voters
    set sex = 'F', votes = '{"2024-06-04": "AD"}', extras = '{"Score": "71"}', state_house = '50',
      phones = '[{"number": "5155550101", "kind": "mobile"}]'
    where first_name = 'ADA'
    returning id`);
  const { voter_file, records } = personSchema.parse(await rpc("get_person", { record_id }));
  expect(records[0].name).toBe("Ada Sample");
  expect(voter_file.ballot).toMatchObject({ standing: "rejected", returned_on: inDays(-5) });
  expect(describeVote(voter_file.votes[0])).toMatch(/Absentee · Democrat$/);
  expect(Object.fromEntries(factsIn(voter_file))).toMatchObject({
    Sex: "Female",
    Phones: "515-555-0101 · Mobile",
    Score: "71",
  });
  const [entry] = await rpc("get_person_timeline", { record_id });
  expect(describeEntry(entry, () => "").title).toBe("Ballot rejected");
  expect((await rpc("export_person", { record_id })).ballots).toHaveLength(1);
});

test("a door gets names in ordinary case, with an age and a sex but no year of birth", async () => {
  const { campaign } = list.host;
  const phone = await phoneWithTurf(await addTurf(campaign, [["Ada"]]), campaign);
  await list.query(`
    update private.voters
    set (first_name, last_name, name_suffix) = ('MARY-JO', 'MCDONALD O''BRIEN', 'III'),
      sex = 'F', birth_year = extract(year from current_date) - 47`);
  await phone.sync();
  const [{ people }] = await doorsOn(phone);
  expect(people).toMatchObject([{ name: "Mary-Jo McDonald O'Brien III", age: 47, sex: "F" }]);
  const [sent] = await list.query(
    "select people from private.turf_doors as entry, private.describe_door(entry)",
  );
  expect(Object.keys(sent.people[0])).not.toContain("birth_year");
});

test("only a name that is all in one case is put into ordinary case", async () => {
  const names = {
    "JOSÉ ÁLVAREZ-ØSTBY": "José Álvarez-Østby",
    "ann smith-mccoy jr.": "Ann Smith-McCoy Jr.",
    "NGUYỄN ĐỨC D’ANGELO": "Nguyễn Đức D’Angelo",
    "MACY McKEE": "Macy McKee",
    "JD deVries": "JD deVries",
  };
  const shown = await list.query(
    "select name, private.ordinary_case(name) as shown from jsonb_object_keys($1::text::jsonb) as name",
    [JSON.stringify(names)],
  );
  expect(Object.fromEntries(shown.map(({ name, shown }) => [name, shown]))).toEqual(names);
});
