import { CircleAlert, CircleCheck, Info, TriangleAlert } from "lucide-react";
import type { ReactNode } from "react";
import { TONES, type Tone } from "./tone.ts";

const ICONS = { good: CircleCheck, waiting: TriangleAlert, alert: CircleAlert, plain: Info };

type NoticeProps = { tone: Tone; action?: ReactNode; className?: string; children: ReactNode };

export function Notice({ tone, action, className = "", children }: NoticeProps) {
  const Icon = ICONS[tone];
  return (
    <div
      role={tone === "alert" ? "alert" : "status"}
      className={`flex min-h-target items-center gap-2.5 rounded-control pl-3 large-text:flex-wrap
        ${TONES[tone]} ${className}`}
    >
      <Icon className="size-5" />
      <div className="min-w-0 flex-1 py-2 pr-3 leading-snug large-text:basis-4/5">{children}</div>
      {action}
    </div>
  );
}
