import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { readReply } from "#domain/messages/replies/read-reply.ts";

const linesOf = (path: string | URL) => readFileSync(path, "utf8").split(/\r?\n/).filter(Boolean);

/** Each text that is not read as the heading above it says, such as "[stop]". */
function misreadIn(lines: string[]) {
  let wanted: string;
  return lines.flatMap((line) => {
    const heading = /^\[(\w+)\]$/.exec(line)?.[1];
    wanted = heading ?? wanted;
    if (heading || line.startsWith("# ")) return [];
    const { meaning } = readReply(line);
    return meaning === wanted ? [] : [`${line}: ${meaning}`];
  });
}

test.for([
  ["first", []],
  // Left for a person to read, which holds the number's texts.
  ["second", ["Not Karen. New number: other"]],
])("the %s set of made-up replies is read as it is labelled", ([set, misread]) => {
  expect(misreadIn(linesOf(new URL(`replies/${set}.txt`, import.meta.url)))).toEqual(misread);
});

test("each of the collected requests to stop is one", ({ skip }) => {
  const path = join(process.env.PORCHLIGHT_TEST_DATA ?? "", "cases", "stop-reply.txt");
  skip(!existsSync(path), "PORCHLIGHT_TEST_DATA has no cases/stop-reply.txt");
  expect(linesOf(path)).not.toEqual([]);
  expect(misreadIn(["[stop]", ...linesOf(path)])).toEqual([]);
});

test("a request on a line of its own counts, and an empty text asks nothing", () => {
  expect(misreadIn(["[stop]", "Stop\nSent from my phone", "[other]", "", " \n"])).toEqual([]);
});

test("says in which language it was asked", () => {
  const languages = ["Stop please", "Alto por favor", "ayuda"].map(
    (text) => readReply(text).language,
  );
  expect(languages).toEqual(["en", "es", "es"]);
});
