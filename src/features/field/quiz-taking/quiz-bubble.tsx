import { Check } from "lucide-react";
import { useId } from "react";
import { plural } from "#domain/formats/text.ts";
import { type Attempt, isPass, type Quiz } from "#domain/quizzes/quiz.ts";
import { Badge } from "#ui/badge.tsx";

/** How far across the path each bubble stands, in percent. They repeat. */
const POSITIONS = [0, 14, 24, 16, 5];

const positionOf = (index: number) => POSITIONS[index % POSITIONS.length];

/** From the middle of this bubble to the middle of the next. */
function Trail({ index }: { index: number }) {
  const [from, to] = [positionOf(index), positionOf(index + 1)];
  return (
    <svg
      aria-hidden="true"
      viewBox="0 0 100 100"
      preserveAspectRatio="none"
      className="pointer-events-none absolute top-8 left-0 ml-8 h-full w-1/4 overflow-visible"
    >
      <path
        d={`M${from} 0C${from} 70 ${to} 50 ${to} 100`}
        transform="scale(4 1)"
        vectorEffect="non-scaling-stroke"
        className="fill-none stroke-4 stroke-edge [stroke-dasharray:0_10] [stroke-linecap:round]"
      />
    </svg>
  );
}

type QuizBubbleProps = {
  quiz: Quiz;
  index: number;
  isLast: boolean;
  best: Attempt | undefined;
  onOpen(): void;
};

/** The description is always in view, since a thumb cannot hover. */
export function QuizBubble({ quiz, index, isLast, best, onOpen }: QuizBubbleProps) {
  const id = useId();
  const isPassed = best && isPass(best);
  return (
    <li className="relative pb-7 last:pb-1" style={{ paddingLeft: `${positionOf(index)}%` }}>
      {!isLast && <Trail index={index} />}
      <div className="group relative flex w-fit items-start gap-3">
        <span
          className={`flex size-16 shrink-0 items-center justify-center rounded-full font-display
            font-semibold text-2xl ring-4 ring-surface transition-transform group-hover:scale-110
            ${isPassed ? "bg-good text-surface" : "bg-action text-on-action"}`}
        >
          {isPassed ? <Check className="size-8" /> : index + 1}
        </span>
        <span className="min-w-0">
          <button
            type="button"
            aria-describedby={id}
            onClick={onOpen}
            className="block text-left font-bold text-lg leading-snug after:absolute after:inset-0
              group-hover:underline"
          >
            {quiz.quiz_title}
          </button>
          <span id={id}>
            <span className="mb-1 block text-muted leading-snug">{quiz.description}</span>
            <Badge tone={isPassed ? "good" : "plain"}>
              {best
                ? `${isPassed ? "Passed" : "Best so far"} · ${best.score}/${best.total_questions}`
                : `${plural(quiz.questions.length, "question")} · ${quiz.difficulty_level}`}
            </Badge>
          </span>
        </span>
      </div>
    </li>
  );
}
