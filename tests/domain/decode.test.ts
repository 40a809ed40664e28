import { describe, expect, test } from "vitest";
import { decodeInPieces, decodeText } from "#domain/formats/decode.ts";
import { ENCODINGS } from "../support/contact-files.ts";

const TEXTS = [
  "José",
  "Åsa,7125550101",
  "Name\nPat O’Brien\n",
  "MUÑOZ,PEÑA,NÚÑEZ\r\n",
  "Name;Town\nSøren Kjær;Elk Horn\nBjörn Åkesson;Stanton\n",
  "Name,Notes\nZoë,She is the one that we met at the fair and she is for the plan in the end\n",
  "Name,Phone\nPat Lee,7125550101\n",
];

async function inPieces(bytes: Uint8Array, pieceBytes: number) {
  const read = async (start, count) => bytes.subarray(start, start + count);
  let whole = "";
  for await (const { text } of decodeInPieces({ size: bytes.length, read }, pieceBytes)) {
    whole += text;
  }
  return whole;
}

describe.for(Object.entries(ENCODINGS))("in %s", ([, encode]) => {
  test("small files of names are read as they were written", () => {
    expect(TEXTS.map((text) => decodeText(encode(text)))).toEqual(TEXTS);
  });

  test("a late first accent is read, wherever the pieces are cut", async () => {
    for (let before = 120; before <= 130; before++) {
      const text = `${"a".repeat(before)}’Neil,${"b".repeat(200)},Peña`;
      expect(await inPieces(encode(text), 64)).toBe(text);
    }
  });
});

test("a stray zero does not decide the encoding of what follows", async () => {
  const text = `${"a".repeat(40)}\0${"b".repeat(200)}Peña`;
  expect(await inPieces(Buffer.from(text), 64)).toBe(text);
  expect(decodeText(Buffer.from("Pat\0,Peña", "latin1"))).toBe("Pat\0,Peña");
});

test("a byte-order mark outweighs a damaged byte", () => {
  const bytes = Buffer.concat([Buffer.from("\ufeffJosé,Zo"), Buffer.from("ë,", "latin1")]);
  expect(decodeText(bytes)).toBe("José,Zo\ufffd,");
});
