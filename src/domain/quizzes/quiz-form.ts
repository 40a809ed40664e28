import type { z } from "zod";
import { isBlank, tidy, tidyLine } from "#domain/formats/text.ts";
import { type Checked, requiredText, textOfAtMost } from "#domain/forms/form.ts";
import { isCorrect, type Question } from "./quiz.ts";

export const MOST_QUESTIONS = 30;
export const FEWEST_ANSWERS = 2;
export const MOST_ANSWERS = 6;

export const DIFFICULTIES: Record<string, string> = {
  easy: "Easy",
  medium: "Medium",
  hard: "Hard",
};

type Heading = Record<"quiz_title" | "description" | "difficulty_level", string>;

/** What `save_quiz` stores. */
export type QuizContent = Heading & { questions: Omit<Question, "id">[] };

export type AnswerForm = { key: string; text: string; isCorrect: boolean };

export type QuestionForm = {
  key: string;
  text: string;
  answers: AnswerForm[];
  explanation: string;
};

export type QuizForm = Heading & { questions: QuestionForm[] };

/** By the name of a heading's field, by `questions`, or by `errorKey`. */
export type QuizErrors = Partial<Record<string, string>>;

export function errorKey(
  { key }: { key: string },
  part: "text" | "correct" | "explanation" = "text",
): string {
  return `${key} ${part}`;
}

export function newAnswer(text = "", isCorrect = false): AnswerForm {
  return { key: crypto.randomUUID(), text, isCorrect };
}

export function newQuestion(): QuestionForm {
  return {
    key: crypto.randomUUID(),
    text: "",
    answers: [newAnswer(), newAnswer()],
    explanation: "",
  };
}

export function newQuizForm(): QuizForm {
  return { quiz_title: "", description: "", difficulty_level: "easy", questions: [newQuestion()] };
}

function toQuestionForm(question: Question): QuestionForm {
  const correct = question.options.findIndex((text) => !isBlank(text) && isCorrect(question, text));
  const answers = question.options.map((text, index) => newAnswer(text, index === correct));
  while (answers.length < FEWEST_ANSWERS) answers.push(newAnswer());
  return {
    key: question.id,
    text: question.question_text,
    answers,
    explanation: question.explanation,
  };
}

export function toQuizForm(quiz: Heading & { questions: Question[] }): QuizForm {
  const { quiz_title, description, difficulty_level, questions } = quiz;
  return { quiz_title, description, difficulty_level, questions: questions.map(toQuestionForm) };
}

function toQuizContent(form: QuizForm): QuizContent {
  return {
    quiz_title: tidyLine(form.quiz_title),
    description: tidy(form.description),
    difficulty_level: form.difficulty_level,
    questions: form.questions.map(({ text, answers, explanation }) => ({
      question_text: tidy(text),
      options: answers.map((answer) => tidyLine(answer.text)),
      correct_answer: tidyLine(answers.find((answer) => answer.isCorrect)?.text ?? ""),
      explanation: tidy(explanation),
    })),
  };
}

type Complaint = [field: string, message: string | false | undefined];

function complaint(rule: z.ZodString, text: string): string | undefined {
  return rule.safeParse(text).error?.issues[0]?.message;
}

function complaintsAbout(question: QuestionForm, isForPhones: boolean): Complaint[] {
  const text = isForPhones ? requiredText : textOfAtMost;
  // Answers are marked ignoring case, so two that differ only in case would both be right.
  const spellings = question.answers.map((answer) => tidyLine(answer.text).toLowerCase());
  const isRepeat = (index: number) => spellings.indexOf(spellings[index] ?? "") < index;
  const isUnmarked = !question.answers.some((answer) => answer.isCorrect);

  return [
    [errorKey(question), complaint(text(500, "The question"), tidy(question.text))],
    ...question.answers.map(
      (answer, index): Complaint => [
        errorKey(answer),
        complaint(text(200, "The answer"), tidyLine(answer.text)) ??
          (isForPhones && isRepeat(index) && "This is the same as an answer above."),
      ],
    ),
    [errorKey(question, "correct"), isForPhones && isUnmarked && "Mark the correct answer."],
    [
      errorKey(question, "explanation"),
      complaint(textOfAtMost(1000, "The explanation"), tidy(question.explanation)),
    ],
  ];
}

/** A draft needs only a title. One for phones must be finished, as in `private.quiz_fault`. */
export function checkQuiz(form: QuizForm, isForPhones: boolean): Checked<QuizContent, QuizErrors> {
  const value = toQuizContent(form);
  const complaints: Complaint[] = [
    ["quiz_title", complaint(requiredText(120, "Title"), value.quiz_title)],
    ["description", complaint(textOfAtMost(500, "Description"), value.description)],
    ["questions", isForPhones && form.questions.length === 0 && "Add at least one question."],
    ...form.questions.flatMap((question) => complaintsAbout(question, isForPhones)),
  ];
  const found = complaints.filter((entry): entry is [string, string] => !!entry[1]);
  return found.length === 0
    ? { ok: true, value }
    : { ok: false, errors: Object.fromEntries(found) };
}
