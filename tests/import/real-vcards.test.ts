import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { read } from "../support/contact-files.ts";

const data = process.env.PORCHLIGHT_TEST_DATA;
const folder = data && join(data, "contacts/vcard");
const exportOf = (program) => read(readFileSync(join(folder, `John_Doe_${program}.vcf`)));

describe.skipIf(!folder || !existsSync(folder))("the address books in PORCHLIGHT_TEST_DATA", () => {
  test.for([
    ["IPHONE", { email: "john.doe@ibm.com", phone: "905-555-1234", zip: "12345" }],
    [
      "GMAIL",
      {
        email: "john.doe@ibm.com",
        phone: "905-555-1234",
        address: expect.stringMatching(/moon.*12345/),
      },
    ],
    ["MS_OUTLOOK", { email: "john.doe@ibm.cm", address: "Silicon Alley 5" }],
  ])("%s gives John Doe", ([program, fields]) => {
    expect(exportOf(program)).toMatchObject({
      people: [{ name: "John Doe Sr.", ...fields }],
      problems: [],
    });
  });

  test("each of Android's six cards gives a person or says why not", () => {
    const { people, problems } = exportOf("ANDROID");
    expect(people.map(({ row, name }) => [row, name])).toEqual([
      [1, "john.doe@company.com"],
      [2, "jane.doe@company.com"],
      [5, "Ñ Ñ Ñ Ñ Ñ"],
      [6, "ÑÑÑÑ"],
    ]);
    expect(problems.filter(({ kind }) => kind === "unusable")).toMatchObject([
      { row: 3, message: expect.stringMatching(/^“Ñ( Ñ){4}”.*ten digits/) },
      { row: 4, message: expect.stringMatching(/^“Ñ( Ñ){10}”.*ten digits/) },
    ]);
  });
});
