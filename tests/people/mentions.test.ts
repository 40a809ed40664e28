import { expect, test } from "vitest";
import { peopleIn } from "#domain/accounts/audit-log.ts";
import { splitAtMentions } from "#domain/people/mention.ts";

const linked = (text, people) => splitAtMentions(text, people).filter(({ id }) => id);

test("each of a household's names leads to its own person, and the text stays whole", () => {
  const text = "AL LUND JR, AL LUND, AL LUND and <b>";
  const people = [
    { id: "father", name: "AL LUND" },
    { id: "cousin", name: "AL LUND" },
    { id: "son", name: "AL LUND JR" },
    { id: "absent", name: "BO LUND" },
    { id: "nameless", name: "" },
  ];

  expect(linked(text, people).map(({ id }) => id)).toEqual(["son", "father", "cousin"]);
  expect(splitAtMentions(text, people).reduce((all, piece) => all + piece.text, "")).toBe(text);
});

test("a log entry mentions its members, and not its precinct or a deleted account", () => {
  const details = { user_id: "ada", heir_id: "gone", precinct_id: "ward" };
  const names = { user_id: "Ada Byron", precinct_id: "Ward 9, Ida County" };
  expect(peopleIn({ details, names })).toEqual([{ id: "ada", name: "Ada Byron" }]);
});
