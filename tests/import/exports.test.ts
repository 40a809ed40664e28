import { expect, test } from "vitest";
import { previewImport } from "#domain/contacts/import-preview.ts";
import { detectColumns } from "#domain/import/columns.ts";
import { readPastedTable } from "#domain/import/read-table.ts";
import { read } from "../support/contact-files.ts";

// The columns of other programs' exports.

function only(header: string, row: string) {
  const { people, problems } = read(`Name,Email,${header}\nPat Smith,pat@example.com,${row}`);
  return { ...people[0], problems: problems.map(({ message }) => message) };
}

test.for([
  ["UNSUB_TIME,OPTIN_TIME", "2026-02-01 10:00:00,2025-01-01", ["email"], true],
  ["UNSUB_TIME,OPTIN_TIME", ",2025-01-01", [], false],
  ["Do Not Email,Do Not Phone,Do Not Sms,Phone", "0,1,0,7125550101", ["call"], true],
  ["Do Not Email,No Bulk Emails (User Opt Out)", "No,Yes", ["email"], true],
  ["SMS Opt Out,Cell", "TRUE,7125550101", ["text"], true],
  ["do_not_call,Do Not Mail", "true,true", ["call", "mail"], false],
  ["Status", "unsubscribed", ["email"], true],
  ["Is Deceased", "Y", ["email", "call", "text", "mail", "door"], true],
])("%s of %s is a wish for its own channel", ([header, row, refused, doNotContact]) => {
  expect(only(header, row)).toMatchObject({ wishes: { refused }, doNotContact, problems: [] });
});

test.for([
  ["Pref Phone", "7125550102"],
  ["How do we reach you?", "712-555-0102"],
  ["Fax,Home Phone,Phone (cell)", "7125550100,7125550101,7125550102"],
  [
    "Phone 1 - Label,Phone 1 - Value,Phone 2 - Label,Phone 2 - Value",
    "Home,7125550101,Mobile,7125550102",
  ],
  ["Phone 1 - Type,Phone 1 - Value", "Home Fax ::: Home,7125550100 ::: 7125550102"],
  ["Area Code,Phone", "712,555-0102"],
  ["Phone", "712-555-0101 (home) / 712-555-0102 (cell)"],
])("the phone among %s is found", ([header, row]) => {
  const { phone, problems } = only(header, row);
  expect([phone.replace(/\D/g, ""), problems]).toEqual(["7125550102", []]);
});

test("a fax, an id and somebody else's number are not the phone", () => {
  expect(only("Member ID,Emergency Phone", "7125550100,7125550101").phone).toBeNull();
  expect(only("Phone,Phone Type", "7125550100,Fax").phone).toBeNull();
});

test.for([
  [
    "StreetNo,StreetNoHalf,StreetPrefix,StreetName,StreetType,AptType,AptNo",
    "4,1/2,S,Elm,St,Apt,4",
    "4 1/2 S Elm St, Apt 4",
  ],
  ["House #,Street,Apt", "4,Elm St,4", "4 Elm St, 4"],
  ["Address,StreetNo,StreetName,AptNo", "4 Elm St Apt 2,4,Elm St,2", "4 Elm St, 2"],
  ["Full Address,City,State,Zip", '"4 Elm St\nBoone, Iowa 50036\nUS",Boone,IA,50036', "4 Elm St"],
  ["Address,City", "4 Elm St Boone IA 50036,Boone", "4 Elm St"],
  ["Address,City", "4 Boone,Boone", "4 Boone"],
  ["Address 1 - Street,Address 1 - PO Box", "4 Elm St,9", "4 Elm St, PO Box 9"],
  ["Mailing Address,Residential Address", "PO Box 9,4 Elm St", "4 Elm St"],
  [
    "Address 1 - Label,Address 1 - Street,Address 2 - Label,Address 2 - Street",
    "Work,1 Mill Rd,Home,4 Elm St",
    "4 Elm St",
  ],
])("the street among %s is read once", ([header, row, address]) => {
  expect(only(header, row)).toMatchObject({ address, problems: [] });
});

test("Action Network's state is kept", () => {
  expect(only("can2_user_address,can2_state_abbreviated", "4 Elm St,IA").state).toBe("IA");
});

test("a unit with no street is no address, and a row of totals is nobody", () => {
  expect(only("Address,Apt", ",2")).toMatchObject({
    address: null,
    problems: [expect.stringMatching(/no street/)],
  });
  expect(read("Name,Phone\nTotal,14251100203")).toMatchObject({
    people: [],
    problems: [{ row: 2, kind: "unusable" }],
  });
});

test("a father and a son with one phone are two people", () => {
  const { table } = readPastedTable(
    "First,Last,Suffix,Phone\nOtto,Lund,Sr.,7125550101\nOtto,Lund,Jr.,7125550101",
  );
  expect(previewImport(table, detectColumns(table), []).candidates).toMatchObject([
    { contact: { contact_name: "Otto Lund Sr." }, standing: "new" },
    { contact: { contact_name: "Otto Lund Jr." }, standing: "new" },
  ]);
});

test.for([
  'TEL;TYPE="CELL";+17125550102',
  "TEL;CELL +17125550102",
  "TEL;VALUE=uri:tel:+17125550102;phone-context=example.com",
  "item1.TEL:+17125550100\nitem1.X-ABLabel:_$!<HomeFAX>!$_\nTEL:+17125550102",
])("a card with %j gives its phone", (lines) => {
  expect(read(`BEGIN:VCARD\nFN:Pat\n${lines}\nEND:VCARD`)).toMatchObject({
    people: [{ phone: "+17125550102" }],
    problems: [],
  });
});

test.for(["Unsubscribed from all email", "DNC Flag", "Global Opt Out", "Marked Deceased"])(
  "a yes under %s marks the contact",
  (header) => expect(only(header, "true").doNotContact).toBe(true),
);
