import { expect, test } from "vitest";
import { newCondition, readCondition, withEntry } from "#domain/lists/condition.ts";
import { describeFilter } from "#domain/lists/describe-filter.ts";
import { EVERYONE } from "#domain/lists/filter.ts";
import { filterOf, groupOf, hasIgnoredParts } from "#domain/lists/group.ts";
import { isOvertaken, seenOf } from "#domain/lists/list-edit.ts";

const UNIVERSE = {
  all: [
    { party: ["No Party"] },
    { age: { from: 25, to: 45 } },
    { voted_in: "2024-11-05" },
    { not: { voted_in: "2022-11-08" } },
    { county: ["Story"] },
    { not: { contacted: {} } },
  ],
};

const NESTED = {
  any: [
    { not: { any: [{ tag: ["farm", "vet"] }, { known_by: {} }] } },
    { not: { all: [{ column_between: { name: "Score", from: -0.5 } }, { sex: ["none"] }] } },
    { voted_often: { at_least: 2, of_last: 4, kind: "general" } },
    { not: { ballot: ["none"] } },
  ],
};

const filled = (topic, entries) => ({ ...newCondition(topic), entries });

test("a filter reads as a sentence", () => {
  expect(describeFilter(UNIVERSE, { "2024-11-05": "2024 general" })).toBe(
    "Party is No Party; age is 25 to 45; voted in the 2024 general; " +
      "did not vote in the election of Nov 08, 2022; live in Story County; have not been contacted",
  );
  expect(describeFilter(NESTED)).toBe(
    "Any of: none of (are tagged “farm” or “vet”; are known by someone on the team); " +
      "not all of (“Score” is -0.5 or more; sex is not known); " +
      "voted in at least 2 of the last 4 generals; have asked for a ballot",
  );
  expect(
    [EVERYONE, { not: EVERYONE }, { any: [] }].map((filter) => describeFilter(filter)),
  ).toEqual(["Everyone", "Nobody", "Nobody"]);
});

test.each([UNIVERSE, NESTED, EVERYONE])("a saved filter opens and saves as it was", (filter) => {
  expect(filterOf(groupOf(filter))).toEqual(filter);
  expect(hasIgnoredParts(groupOf(filter))).toBe(false);
});

test("what is half filled in is ignored, whether it is denied or in a group", () => {
  const group = groupOf({ party: ["Green"] });
  group.parts.push(
    newCondition("county"),
    newCondition("age", true),
    filled("answer", { question: "Why?" }),
    filled("area", {
      value: [
        [-93, 42],
        [-94, 42],
      ],
    }),
    { key: "inner", join: "none", parts: [newCondition("tag")] },
  );
  expect(filterOf(group)).toEqual({ all: [{ party: ["Green"] }] });
  expect(hasIgnoredParts(group)).toBe(true);
});

test.each([
  ["age", { from: "25", to: "4o" }, "to"],
  ["age", { from: "100", to: "25" }, "to"],
  ["registered", { from: "0002-01-01" }, "from"],
  ["column_between", { name: "Score", from: "1e3" }, "from"],
  ["voted_often", { at_least: "5", of_last: "4", kind: "general" }, "of_last"],
])("%s of %o is ignored, with a message under “%s”", (topic, entries, blank) => {
  expect(readCondition(filled(topic, entries))).toEqual({
    leaf: null,
    problems: { [blank]: expect.any(String) },
  });
});

test("another question does not keep the first one's answers", () => {
  const answered = filled("answer", { question: "Why?", choices: ["Yes"] });
  expect(withEntry(answered, "question", "How?").entries).toEqual({ question: "How?" });
});

test("an edit is overtaken only by a colleague's different change to the same thing", () => {
  const seen = { name: "Ours", filter: UNIVERSE };
  const edit = { group: groupOf({ age: { from: 18, to: 24 } }), seen };
  const renamed = { ...seen, name: "Theirs" };

  expect(isOvertaken(edit, renamed)).toBe(false);
  expect(seenOf(edit, renamed)).toEqual(renamed);
  expect(isOvertaken(edit, { ...seen, filter: { all: [{ age: { to: 24, from: 18 } }] } })).toBe(
    false,
  );
  expect(isOvertaken(edit, { ...seen, filter: NESTED })).toBe(true);
  expect(seenOf(edit, { ...seen, filter: NESTED })).toEqual(seen);
  expect(isOvertaken({ name: "Mine", seen }, renamed)).toBe(true);
  expect(isOvertaken(edit, undefined)).toBe(true);
});
