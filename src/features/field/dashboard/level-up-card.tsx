import { Circle, CircleCheck } from "lucide-react";
import { Link } from "react-router-dom";
import { percentComplete, profileChecklist } from "#domain/impact/goals.ts";
import type { Figures } from "#domain/impact/score.ts";
import { Card } from "#ui/card.tsx";
import { useScrollTarget } from "./use-scroll-target.ts";

const STEPS = [
  { item: "photo", label: "Upload Your Photo", to: "/upload-photo" },
  { item: "invite", label: "Make Your First Invite", to: "/dashboard/contacts" },
  { item: "quiz", label: "Pass Your First Quiz", to: "/dashboard/actions" },
] as const;

function Ring({ percent }: { percent: number }) {
  return (
    <div
      role="img"
      aria-label={`Profile ${percent}% complete`}
      className="relative mx-auto grid size-20 shrink-0 place-items-center font-bold"
    >
      <svg
        aria-hidden="true"
        viewBox="0 0 40 40"
        className="absolute inset-0 -rotate-90 fill-none stroke-4"
      >
        <circle cx="20" cy="20" r="18" className="stroke-sunken" />
        <circle
          cx="20"
          cy="20"
          r="18"
          pathLength={100}
          strokeDasharray={`${percent} 100`}
          className={percent === 100 ? "stroke-good" : "stroke-action"}
        />
      </svg>
      {percent}%
    </div>
  );
}

export function LevelUpCard({ figures }: { figures: Figures }) {
  const checklist = profileChecklist(figures);
  const target = useScrollTarget("checklist");
  return (
    <Card title="Level Up Your Profile">
      <div ref={target} className="flex scroll-mt-12 flex-wrap items-center gap-x-4 gap-y-1">
        <Ring percent={percentComplete(checklist)} />
        <ul className="grow">
          {STEPS.map(({ item, label, to }) => (
            <li key={item}>
              <Link
                to={to}
                onClick={() => scrollTo(0, 0)}
                className={`flex min-h-target items-center gap-2 font-bold
                  ${checklist[item] ? "text-good" : "underline underline-offset-4"}`}
              >
                {checklist[item] ? (
                  <CircleCheck className="size-5" />
                ) : (
                  <Circle className="size-5" />
                )}
                {label}
                {checklist[item] && <span className="sr-only">(done)</span>}
              </Link>
            </li>
          ))}
        </ul>
      </div>
    </Card>
  );
}
