import fc from "fast-check";
import { expect, test } from "vitest";
import { starterQuizzes } from "#campaign/quizzes.ts";
import { attemptQuiz } from "#domain/mutations/attempt-quiz.ts";
import { isCorrect, verdictOn } from "#domain/quizzes/quiz.ts";
import { listQuizzes } from "#store/quiz-queries.ts";
import { loseReply } from "../support/network.ts";
import { newSupporter, serviceClient } from "../support/people.ts";
import { newPhone } from "../support/phone.ts";
import { addQuiz } from "../support/quizzes.ts";

async function phoneWithQuiz(options = {}) {
  const phone = await newPhone();
  const id = await addQuiz(phone.campaign, options);
  await phone.sync();
  const quiz = await phone.db.quizzes.get(id);
  const take = (...answers) =>
    phone.outbox.record([attemptQuiz(crypto.randomUUID(), quiz, answers)]);
  const change = (statement) => phone.campaign.query(statement, [id]);
  return { phone, quiz, take, change };
}

test("a new database has the starter quizzes, in order and once, and each can be passed", async () => {
  const phone = await newPhone();
  const again = { quizzes: starterQuizzes };
  await (await serviceClient(phone.campaign)).rpc("add_starter_quizzes", again).throwOnError();
  expect((await phone.owner.api.rpc("add_starter_quizzes", again)).error.code).toBe("42501");
  await phone.sync();

  const quizzes = (await listQuizzes(phone.db)).filter(({ position }) => position > 0);
  expect(quizzes.map(({ quiz_title }) => quiz_title)).toEqual(
    starterQuizzes.map(({ title }) => title),
  );
  for (const question of quizzes.flatMap(({ questions }) => questions)) {
    expect(question.options.filter((option) => isCorrect(question, option))).toHaveLength(1);
  }
});

test("an attempt shows at once, and is stored once although its reply is lost", async () => {
  const { phone, quiz, take } = await phoneWithQuiz();
  await take("Right", "Wrong", "Right");
  const shown = await phone.db.attempts.toArray();
  expect(shown).toMatchObject([{ quiz_id: quiz.id, score: 2, total_questions: 3 }]);

  phone.network.next("sync_push", loseReply);
  await phone.sync();
  await phone.sync();
  expect(await phone.owner.pulled("attempts")).toEqual(shown);
  expect((await phone.owner.api.rpc("export_my_data")).data.quiz_attempts).toMatchObject([
    { quiz_title: "Test quiz", answers: ["Right", "Wrong", "Right"] },
  ]);
});

test("phone and server mark any spelling of an answer alike", async () => {
  const { phone, take } = await phoneWithQuiz();
  const space = fc.constantFrom("", " ", "\t\n", "\v", "\u00a0", "\ufeff", "\u2003", "\u200b", "v");
  const answer = fc.tuple(space, fc.mixedCase(fc.constantFrom("right", "wrong")), space);
  const sheets = fc.sample(fc.tuple(answer, answer, answer), { seed: 5, numRuns: 40 });
  for (const sheet of sheets) await take(...sheet.map((parts) => parts.join("")));

  const shown = await phone.db.attempts.toArray();
  expect(new Set(shown.map(({ score }) => score)).size).toBeGreaterThan(2);
  await phone.sync();
  expect(await phone.unsent()).toEqual([]);
  expect(await phone.db.attempts.toArray()).toEqual(shown);
});

test("the server ignores a claimed score, and refuses answers that fit no quiz", async () => {
  const [{ quiz }, { quiz: other }] = [await phoneWithQuiz(), await phoneWithQuiz()];
  const person = await newSupporter();
  const send = (fields) =>
    person.attempt("quiz.attempt", {
      ...attemptQuiz(crypto.randomUUID(), quiz, ["Wrong", "Wrong", "Wrong"]).input,
      ...fields,
    });

  expect(await send({ answers: ["Right"] })).toBe("attempt_is_complete");
  expect(await send({ answers: "Right" })).toBe("malformed");
  expect(await send({ edition: other.edition })).toBe("quiz_is_gone");
  expect(await send({ score: 3 })).toBe("applied");
  expect(await person.pulled("attempts")).toMatchObject([{ score: 0 }]);
});

test("an offline attempt is marked by what was asked, though staff edit and unpublish it", async () => {
  const { phone, quiz, take, change } = await phoneWithQuiz();
  await take("Right", "Right", "Right");
  await change("update public.quiz_questions set correct_answer = 'Wrong' where quiz_id = $1");
  await change("delete from public.quiz_questions where quiz_id = $1 and question_order = 1");
  await change("update public.quizzes set is_active = false where id = $1");

  await phone.sync();
  expect(await phone.owner.pulled("attempts")).toMatchObject([{ score: 3, total_questions: 3 }]);
  expect(await phone.db.quizzes.get(quiz.id)).toBeUndefined();
});

test("an attempt at a quiz that was deleted meanwhile needs attention", async () => {
  const { phone, take, change } = await phoneWithQuiz();
  await take("Right", "Right", "Right");
  await change("delete from public.quizzes where id = $1");
  await phone.sync();
  expect(await phone.unsent()).toMatchObject([{ state: "refused", reason: "quiz_is_gone" }]);
});

test("a changed question reaches the phone, and a draft does not until it is published", async () => {
  const { phone, quiz, change } = await phoneWithQuiz({ isActive: false });
  expect(quiz).toBeUndefined();
  const [{ id }] = await change(
    "update public.quizzes set is_active = true where id = $1 returning id",
  );
  await phone.sync();
  await change(`update public.quiz_questions set options = '"no list"' where quiz_id = $1`);
  await phone.sync();
  expect((await phone.db.quizzes.get(id)).questions[0].options).toEqual([]);
});

test("seven of ten earns the points, the first time only", async () => {
  const { quiz } = await phoneWithQuiz({ questions: 10 });
  const right = (count) => quiz.questions.map((_, index) => (index < count ? "Right" : "Wrong"));
  const earlier = (score, quiz_id = quiz.id) => [{ quiz_id, score, total_questions: 10 }];

  expect(verdictOn(quiz, right(6), [])).toBe("failed");
  expect(verdictOn(quiz, right(7), [...earlier(6), ...earlier(10, "another")])).toBe("earned");
  expect(verdictOn(quiz, right(10), earlier(7))).toBe("passed-again");
  expect(verdictOn(quiz, right(0), earlier(7))).toBe("failed-after-passing");
});
