import { BALLOT_STAGES, type BallotStage, type Question } from "./script.ts";

// Which of a script's questions one person is asked.

export type Answers = Array<number | null>;

/** From a voter's `ballot`. Undefined when it is not known, and once they have voted. */
export function stageOf(ballot: string | null | undefined): BallotStage | undefined {
  if (ballot === null || ballot === "void") return "none";
  return (Object.keys(BALLOT_STAGES) as BallotStage[]).find((stage) => stage === ballot);
}

function follows({ only_if }: Question, earlier: Answers): boolean {
  return !only_if || only_if.choices.some((choice) => choice === earlier[only_if.question]);
}

/**
 * The answers after one tap. A question that the tap hides loses its answer, and one that it brings
 * back has its answer in `hidden` again. Any other stays, even one that was saved against its condition.
 */
export function withAnswer(
  questions: Question[],
  answers: Answers,
  [asked, choice]: [number, number | null],
  hidden: Answers = [],
): Answers {
  const next: Answers = [];
  for (const [place, question] of questions.entries()) {
    const given = answers[place] ?? null;
    const parent = question.only_if?.question;
    if (place === asked) next.push(choice);
    else if (parent === undefined || next[parent] === (answers[parent] ?? null)) next.push(given);
    else next.push(follows(question, next) ? (given ?? hidden[place] ?? null) : null);
  }
  return next;
}

/** Each with its place. An answer that was given is never hidden, whatever the ballot or the condition. */
export function questionsAsked(
  questions: Question[],
  answers: Answers,
  stage: BallotStage | undefined,
): Array<[number, Question]> {
  const fitsBallot = ({ ballots }: Question) => !ballots || ballots.some((each) => each === stage);
  return [...questions.entries()].filter(
    ([place, question]) =>
      (answers[place] ?? null) !== null || (follows(question, answers) && fitsBallot(question)),
  );
}
