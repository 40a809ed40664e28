import { afterAll, beforeAll, expect, test } from "vitest";
import { attemptQuiz } from "#domain/mutations/attempt-quiz.ts";
import { checkQuiz, toQuizForm } from "#domain/quizzes/quiz-form.ts";
import { listQuizzes } from "#store/quiz-queries.ts";
import { openCampaign } from "../support/campaign.ts";
import { newStaffMember, newSupporter } from "../support/people.ts";
import { newPhone } from "../support/phone.ts";

let campaign;
let staff;

// Its own, because ordering renumbers every quiz.
beforeAll(async () => {
  campaign = await openCampaign();
  staff = await newStaffMember(campaign);
});

afterAll(() => campaign.close());

function question(question_text, changes = {}) {
  return {
    question_text,
    options: ["Yes", "No"],
    correct_answer: "Yes",
    explanation: "",
    ...changes,
  };
}

function content(questions = [question("One?"), question("Two?")], quiz_title = "A quiz") {
  return { quiz_title, description: "", difficulty_level: "easy", questions };
}

/** One person's spell of editing. */
function editing(quiz = crypto.randomUUID(), seen = null) {
  const edit = crypto.randomUUID();
  return {
    id: quiz,
    save: (words, publish = false) =>
      staff.api.rpc("save_quiz", { quiz, edit, seen, content: words, publish }),
    again: () => editing(quiz, edit),
    turn: (is_published) => staff.api.rpc("set_quiz_published", { quiz, is_published }),
    listed: async () => (await staff.api.rpc("list_quizzes")).data.find(({ id }) => id === quiz),
  };
}

async function published(words = content()) {
  const quiz = editing();
  await quiz.save(words, true).throwOnError();
  return quiz;
}

async function syncedPhone() {
  const phone = await newPhone(await newSupporter(campaign));
  await phone.sync();
  return phone;
}

async function take(phone, { id }, answers) {
  const quiz = await phone.db.quizzes.get(id);
  await phone.outbox.record([attemptQuiz(crypto.randomUUID(), quiz, answers)]);
}

test("published quizzes and their questions reach a phone in the order that staff set", async () => {
  const [first, second] = [await published(content(undefined, "First")), await published()];
  const draft = editing();
  await draft.save(content(undefined, "Draft")).throwOnError();
  const phone = await syncedPhone();
  async function path() {
    await phone.sync();
    return (await listQuizzes(phone.db)).map(({ quiz_title, questions }) =>
      [quiz_title, ...questions.map(({ question_text }) => question_text)].join(" "),
    );
  }
  expect(await path()).toEqual(["First One? Two?", "A quiz One? Two?"]);

  await second.again().save(content([question("Two?"), question("One?")], "Second"));
  await staff.api.rpc("order_quizzes", { ids: [draft.id, second.id] }).throwOnError();
  expect(await path()).toEqual(["Second Two? One?", "First One? Two?"]);

  await draft.turn(true);
  await first.turn(false);
  expect(await path()).toEqual(["Draft One? Two?", "Second Two? One?"]);
});

test("an offline attempt is marked by the old wording, and earned points stay", async () => {
  const quiz = await published();
  const [early, offline, late] = [await syncedPhone(), await syncedPhone(), await syncedPhone()];
  await take(early, quiz, ["Yes", "Yes"]);
  await early.sync();
  await take(offline, quiz, ["Yes", "Yes"]);

  const reworded = ["A?", "B?", "C?"].map((text) => question(text, { correct_answer: "No" }));
  await quiz.again().save(content(reworded)).throwOnError();
  await late.sync();
  await take(late, quiz, ["Yes", "Yes", "No"]);
  await quiz.turn(false).throwOnError();
  expect((await staff.api.rpc("delete_quiz", { quiz: quiz.id })).status).toBe(409);

  const results = [];
  for (const phone of [early, offline, late]) {
    await phone.sync();
    const [{ score, total_questions }] = await phone.owner.pulled("attempts");
    const [impact] = await campaign.query(
      "select score from private.impact_scores where user_id = $1",
      [phone.owner.id],
    );
    results.push(`${score}/${total_questions}: ${impact.score} points`);
  }
  expect(results).toEqual(["2/2: 25 points", "2/2: 25 points", "1/3: 0 points"]);
  expect(await quiz.listed()).toMatchObject({ taken_by: 3, was_published: true, is_active: false });
});

test.for([
  [[], "The quiz has no questions."],
  [[question("One?"), question(" ")], "Question 2 has no text."],
  [[question("One?", { options: ["Yes"] })], "Question 1 needs at least two answers."],
  [[question("One?", { options: ["Yes", "No", " "] })], "Question 1 has an empty answer."],
  [[question("One?", { options: ["Yes", "YES "] })], "Question 1 has the same answer twice."],
  [[question("One?", { correct_answer: "" })], "Question 1 has no answer marked as correct."],
])(
  "unfit quiz %# can be a draft, and neither form nor server publishes it",
  async ([all, fault]) => {
    const form = toQuizForm(content(all.map((asked, id) => ({ ...asked, id }))));
    expect([checkQuiz(form, false).ok, checkQuiz(form, true).ok]).toEqual([true, false]);

    const quiz = editing();
    expect((await quiz.save(content(all), true)).error.message).toBe(fault);
    expect(await quiz.listed()).toBeUndefined();
    await quiz.save(content(all)).throwOnError();
    expect((await quiz.turn(true)).error.message).toBe(fault);
    expect(await quiz.listed()).toMatchObject({ is_active: false, fault });
    await staff.api.rpc("delete_quiz", { quiz: quiz.id }).throwOnError();
    expect(await quiz.listed()).toBeUndefined();
  },
);

test("a save that is refused leaves a published quiz as it was", async () => {
  const quiz = await published();
  const before = await staff.pulled("quizzes");
  const refusal = async (...all) => (await quiz.again().save(content(all, "New"))).error.message;

  expect(await refusal(question("Fine?"), question(""))).toBe("Question 2 has no text.");
  expect(await refusal(question("Fine?"), question("x".repeat(501)))).toMatch(/2 is too long/);
  expect(await refusal(question("Fine?", { options: [1, 2] }))).toMatch(/not text/);
  expect(await refusal(...Array(31).fill(question("Fine?")))).toMatch(/at most 30/);
  expect(await staff.pulled("quizzes")).toEqual(before);
});

test("a save can be repeated after a lost reply, but not over a colleague's", async () => {
  const quiz = await published();
  const [mine, theirs] = [quiz.again(), quiz.again()];
  await mine.save(content(undefined, "Mine")).throwOnError();
  await mine.save(content(undefined, "Mine again")).throwOnError();
  expect((await theirs.save(content(undefined, "Theirs"))).status).toBe(409);
  expect(await quiz.listed()).toMatchObject({ quiz_title: "Mine again", questions: 2 });
});
