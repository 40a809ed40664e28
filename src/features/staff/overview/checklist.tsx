import { Check, ChevronDown } from "lucide-react";
import { Link } from "react-router-dom";
import { ProgressBar } from "#ui/progress-bar.tsx";
import { QueryError } from "#widgets/forms/query-error.tsx";
import { useCan } from "#workspace/use-can.ts";
import { useStepsDone } from "./calls.ts";
import { FIRST_STEPS, type Step } from "./first-steps.ts";

const LOOKS = {
  done: { tile: "border-transparent", mark: "bg-good-soft text-good", title: "text-muted" },
  next: { tile: "border-action", mark: "bg-action text-on-action", title: "text-link font-bold" },
  later: { tile: "border-transparent", mark: "bg-sunken", title: "text-link font-bold" },
};

type StepLinkProps = { step: Step; number: number; state: keyof typeof LOOKS };

function StepLink({ step: { title, about, to }, number, state }: StepLinkProps) {
  const look = LOOKS[state];
  return (
    <Link
      to={to}
      aria-current={state === "next" ? "step" : undefined}
      className={`flex h-full min-h-target gap-3 rounded-control border-2 p-2 hover:bg-sunken ${look.tile}`}
    >
      <span
        aria-hidden
        className={`grid size-7 flex-none place-items-center rounded-full font-bold text-sm ${look.mark}`}
      >
        {state === "done" ? <Check className="size-4" /> : number}
      </span>
      <span className="pt-0.5">
        {state === "done" && <span className="sr-only">Done: </span>}
        <span className={look.title}>{title}</span>{" "}
        {state !== "done" && <span className="mt-0.5 block text-muted text-sm">{about}</span>}
      </span>
    </Link>
  );
}

function Steps() {
  const query = useStepsDone();
  const isDone = query.data;
  if (!isDone) return <QueryError title="Failed to load the checklist" query={query} />;
  const left = FIRST_STEPS.filter(({ name }) => !isDone[name]);
  if (left.length === 0) return null;

  const count = FIRST_STEPS.length - left.length;
  return (
    // A campaign that is out knocking has a report to read, so what it skipped is folded away.
    <details
      open={!isDone.door}
      className="group rounded-card border border-line bg-surface print:hidden"
    >
      <summary
        className="flex min-h-target cursor-pointer items-center gap-3 rounded-card px-4 py-2 md:px-5
          [&::-webkit-details-marker]:hidden"
      >
        <h2 className="flex-1 font-bold text-lg">
          {isDone.door ? "Finish setting up" : "Get to your first canvass"}
        </h2>
        <span aria-hidden className="w-32 max-sm:hidden">
          <ProgressBar label="Steps done" percent={(100 * count) / FIRST_STEPS.length} />
        </span>
        <span className="whitespace-nowrap text-muted text-sm">
          {count} of {FIRST_STEPS.length} done
        </span>
        <ChevronDown className="size-5 group-open:rotate-180" />
      </summary>
      <ol
        aria-label="First steps"
        className="grid grid-cols-1 gap-1 px-2 pb-2 md:grid-cols-3 md:px-3 md:pb-3"
      >
        {FIRST_STEPS.map((step, at) => (
          <li key={step.name}>
            <StepLink
              step={step}
              number={at + 1}
              state={isDone[step.name] ? "done" : step === left[0] ? "next" : "later"}
            />
          </li>
        ))}
      </ol>
    </details>
  );
}

/** For staff, until every step is done. An organizer can do few of them. */
export function Checklist() {
  return useCan("figures.read") ? <Steps /> : null;
}
