import { expect, test } from "vitest";
import { starterScripts } from "#campaign/starter-scripts.ts";
import { questionsAsked, stageOf, withAnswer } from "#domain/doors/script-asking.ts";
import { saysTheSame, toContent, toScriptForm } from "#domain/doors/script-form.ts";
import { checkScript } from "#domain/doors/script-rules.ts";
import { fillIn, NOBODY, say } from "#domain/doors/script-words.ts";

const { chase, turnout } = starterScripts;

test.each([
  ["Hi {voter}, I'm {volunteer}.", "Hi Ada, I'm Robin.", "Hi, I'm a volunteer."],
  ["Is {voter} home?", "Is Ada home?", "Is a voter home?"],
  ["Will you vote, {voter}?", "Will you vote, Ada?", "Will you vote?"],
  ["Thanks. {voter}, will you?", "Thanks. Ada, will you?", "Thanks. Will you?"],
  ["Good evening {voter}!", "Good evening Ada!", "Good evening!"],
])("“%s” reads well with names and without", (words, named, unnamed) => {
  expect(fillIn(words, { voter: "Ada Sample Jr", volunteer: "Robin" })).toBe(named);
  expect(fillIn(words, NOBODY)).toBe(unnamed);
});

test("a name is only ever text, and an initial is not taken for one", () => {
  const parties = { voter: "$&{volunteer}", volunteer: "J. Robin" };
  expect(fillIn("{voter} {volunteer}", parties)).toBe("$&{volunteer} J. Robin");
});

test.each([
  ["Name not given", "Hi, it's me."],
  ["ada@example.com", "Hi, it's me."],
  ["Dr. Ada Sample", "Hi Dr. Ada Sample, it's me."],
])("someone listed as “%s” is greeted with “%s”", (voter, said) => {
  expect(fillIn("Hi {voter}, it's me.", { voter, volunteer: null })).toBe(said);
});

test("what has no Spanish is said in English, and marked so", () => {
  const script = {
    opening: "Hi",
    questions: [],
    words: { voicemail: "Bye" },
    spanish: { opening: "Hola {voter}, soy {volunteer}" },
  };
  const inSpanish = (passage) => say(script, passage, NOBODY, "es");
  expect(inSpanish("opening")).toEqual({ text: "Hola, soy un voluntario", lang: "es" });
  expect(inSpanish("voicemail")).toEqual({ text: "Bye", lang: "en" });
  expect(inSpanish("text_message")).toBeNull();
});

test("the ballot and the earlier answers choose the questions", () => {
  const asked = (ballot, answers = []) =>
    questionsAsked(chase.questions, answers, stageOf(ballot)).map(([place]) => place);
  expect([asked("sent"), asked("sent", [0]), asked("sent", [1])]).toEqual([[0], [0, 1], [0]]);
  expect([asked("rejected"), asked(null), asked("void")]).toEqual([[2], [3], [3]]);
  expect(asked(undefined)).toEqual([]);
  // It was mailed when they answered.
  expect(asked("rejected", [0, 1])).toEqual([0, 1, 2]);
});

test("a hidden question hides those that depend on it", () => {
  const after = (question) => ({ text: "", choices: [], only_if: { question, choices: [0] } });
  const questions = [{ text: "", choices: [] }, after(0), after(1)];
  expect(withAnswer(questions, [0, 0, 1], [0, 1])).toEqual([1, null, null]);
  expect(withAnswer(questions, [1, null, null], [0, 0], [null, 0, 1])).toEqual([0, 0, 1]);
  // It was saved against its condition, and this tap is about another question.
  expect(withAnswer(questions, [1, 0, null], [2, 1])).toEqual([1, 0, 1]);
});

test("a condition follows its answers when they move, and complains when they go", () => {
  const form = toScriptForm(turnout);
  const [parent, child] = form.questions;
  const offering = (choices) => ({ ...form, questions: [{ ...parent, choices }, child] });
  const complaints = (changed) => Object.values(checkScript(changed).errors).join();

  expect(toContent(offering("No\nYes\nNot sure")).questions[1].only_if.choices).toEqual([0, 2]);
  expect(complaints(offering("Yes\nMaybe\nNo"))).toContain("“Not sure” is no longer a choice");
  expect(complaints({ ...form, questions: [child, parent] })).toContain("only on an earlier one");
});

test("a draft of 0.1.0 can still be saved", () => {
  const draft = { opening: "Hi", questions: [{ key: "a", text: "Farm?", choices: "Yes\nNo" }] };
  const script = { opening: "Hi", questions: [{ text: "Farm?", choices: ["Yes", "No"] }] };
  expect(checkScript(draft).value).toMatchObject(script);
  expect(saysTheSame(draft, script)).toBe(true);
});

test.each(Object.values(starterScripts))("$name passes the editor unchanged", (starter) => {
  const { name, about, ...content } = starter;
  expect(checkScript(toScriptForm(starter), name)).toEqual({ ok: true, value: content });
  expect(JSON.stringify(content)).not.toMatch(/collect|pick (it )?up|drop (it )?off|recog/i);
});
