import { expect, test } from "vitest";
import { readBallotFile } from "#domain/voters/ballot-file.ts";
import { workbook } from "../support/contact-files.ts";
import { listFile } from "../support/voter-lists.ts";

const COUNTY = "REGN_NUM,ABSENTEE_ADDRESS,BALLOTSTATUS,REQUEST_DATE,SENT_DATE,RECEIVE_DATE,IS_VOID";
const ROWS = {
  requested: "1,,,09/01/2026,,,0",
  sent: "1,,,09/01/2026,10/14/2026,,0",
  returned: "1,,,09/01/2026,10/14/2026,10/20/2026,0",
  rejected: "1,,Deficient Affidavit/ Incomplete,09/01/2026,10/14/2026,10/20/2026,0",
  void: "1,,,09/01/2026,10/14/2026,10/20/2026,1",
  replacement: "001,,,10/21/2026,10/22/2026,,0",
};

const read = (...lines: string[]) => readBallotFile(listFile(lines), "2026-10-30");
const standings = async (...lines: string[]) =>
  (await read(...lines)).ballots.map(({ ballot }) => ballot.standing);

test.for(["requested", "sent", "returned", "rejected", "void"])("a row can be %s", async (word) => {
  expect(await standings(COUNTY, ROWS[word])).toEqual([word]);
});

test.for([
  ["void", "replacement", "sent"],
  ["rejected", "replacement", "sent"],
  ["rejected", "returned", "returned"],
  ["rejected", "sent", "rejected"],
  ["void", "rejected", "rejected"],
  ["returned", "replacement", "returned"],
])(
  "a voter's %s and %s rows leave the ballot %s, in either order",
  async ([one, other, standing]) => {
    expect(await standings(COUNTY, ROWS[one], ROWS[other])).toEqual([standing]);
    expect(await standings(COUNTY, ROWS[other], ROWS[one])).toEqual([standing]);
  },
);

test.for([
  [
    "Voter ID;Date Requested;Date Mailed;Date Returned;Voided",
    "1;2026-09-01;2026-10-14;NULL;N",
    "sent",
  ],
  ["VANID,App Received Date,Ballot Sent,Ballot Received", "1,9/1/26,,", "requested"],
  ["REGN_NUM,Ballot Rec'd,Spoiled?", "1,20-Oct-26,TRUE", "void"],
  ["REGN_NUM,RECEIVED_DATE,IS_VOID", "1,10/20/2026 12:00:00 AM,False", "returned"],
  ["REGN_NUM,SENT_DATE,RECEIVED_DATE", "1,46309,1/1/1900", "sent"],
  ["REGN_NUM,Status", "1,Not returned", "sent"],
  ["REGN_NUM,Ballot", "1,rejected", "rejected"],
  ["REGN_NUM,BALLOT_STATUS,RETURN_DATE", "1,DEFECTIVE,10/20/2026", "rejected"],
  ["REGN_NUM,BALLOT_STATUS,RETURN_DATE,CURE_DATE", "1,Deficient,10/20/2026,10/22/2026", "returned"],
  ["REGN_NUM,Requested,Voted", "1,Y,N", "requested"],
  ["VANID,BallotMailed,BallotReceived,EarlyVoted", "1,10/14/2026,,10/21/2026", "returned"],
  ["REGN_NUM,Name,Status,Birth Date,Registered", "1,Al Ek,Active,1/2/1960,3/4/1999", "returned"],
])("%s is read", async ([header, row, standing]) => {
  expect(await standings(header, row)).toEqual([standing]);
});

test.for([
  ["2,,Under review,09/01/2026,10/14/2026,10/20/2026,0", /“Under review” under BALLOTSTATUS/],
  ["2,,Returned undeliverable,09/01/2026,10/14/2026,10/20/2026,0", /not a known status/],
  ["2,,,09/01/2026,10/14/2026,10/20/2026,maybe", /“maybe” under IS_VOID/],
  ["2,,,09/01/2026,10/14/2026,10/20/2026,?", /under IS_VOID/],
  ["2,,,09/01/2026,10/14/2026,10/45/2026,0", /“10\/45\/2026” under RECEIVE_DATE/],
  ["2,,,09/01/2026,10/14/2026,1,", /“1” under RECEIVE_DATE/],
  ["2,,Sent,09/01/2026,10/14/2026,10/20/2026,0", /yet the ballot was received/],
  ["2,9 Elm St,,,09/01/2026,10/14/2026,,", /slipped/],
  ["2,9 Elm St, Apt 2,,09/01/2026,10/14/2026,,0", /more cells/],
  ["2,,,09/01/2026,10/14/2026,10/20/2026", /cut short/],
  [",,,09/01/2026,10/14/2026,10/20/2026,0", /no id/],
])("the row %s is reported, and has not voted", async ([row, cause]) => {
  const { ballots, problems } = await read(COUNTY, ROWS.sent, row);
  expect(ballots.map(({ id }) => id)).toEqual(["1"]);
  expect(problems).toMatchObject([{ line: 3, cause: expect.stringMatching(cause) }]);
});

test.for([
  ["REGN_NUM,DT_OUT,DT_IN", "1,10/14/2026,"],
  ["REGN_NUM,Stage", "1,Mailed"],
  ["REGN_NUM,ABSENTEE_ADDRESS,CODE", "1,9 Elm St,4"],
  ["REGN_NUM,REQUEST_DATE,BALLOT_BACK", "1,09/01/2026,10/20/2026"],
  ["REGN_NUM,RECEIVED_DATE,VOID_CAUSE", "1,10/20/2026,Moved"],
])("%s is refused, since its columns are not known", async ([header, row]) => {
  await expect(read(header, row, row.replace("1", "2").replace("10/14/2026", ""))).rejects.toThrow(
    /looks like a file of ballots/,
  );
});

test("a file is for the election of most of its rows, and as of its latest day that has come", async () => {
  const rows = Array.from({ length: 20 }, (_, at) => `${at + 1},11/03/2026,10/${10 + at}/2026`);
  const file = await read(
    "VOTER_ID,ELECTION_DATE,RECEIVED_DATE",
    ...rows,
    "1,11/07/2028,10/20/2028",
    "2,,10/11/2026",
  );
  expect(file).toMatchObject({ election: "2026-11-03", asOf: "2026-10-29" });
  expect(file.ballots).toHaveLength(21);
});

test("a row that says no to a request has no ballot", async () => {
  expect(await standings("REGN_NUM,Requested,Voted", "1,Y,N", "2,N,N")).toEqual(["requested"]);
});

test("a workbook with ids on several sheets is refused, and not read in part", async () => {
  const bytes = workbook({ Story: [["REGN_NUM"], ["1"]], Boone: [["REGN_NUM"], ["2"]] });
  await expect(readBallotFile(new File([bytes], "a.xlsx"), "2026-10-30")).rejects.toThrow(
    /several sheets/,
  );
});
