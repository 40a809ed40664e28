import {
  CalendarCheck,
  DoorOpen,
  GraduationCap,
  Handshake,
  type LucideIcon,
  Send,
  Users,
  Waves,
} from "lucide-react";
import { type BadgeKind, type BadgeProgress, badges } from "#domain/impact/goals.ts";
import type { Figures } from "#domain/impact/score.ts";
import { Badge } from "#ui/badge.tsx";
import { Card } from "#ui/card.tsx";
import { ProgressBar } from "#ui/progress-bar.tsx";

const ICONS: Record<BadgeKind, LucideIcon> = {
  contacts: Handshake,
  invitations: Send,
  joined: Users,
  ripple: Waves,
  quizzes: GraduationCap,
  doors: DoorOpen,
  shifts: CalendarCheck,
};

function BadgeRow({ kind, count, earned, next }: BadgeProgress) {
  const Icon = ICONS[kind];
  const medal =
    earned.length > 0
      ? "bg-accent text-on-accent"
      : "border-2 border-edge border-dashed text-muted";
  return (
    <li className="flex items-center gap-3 py-3">
      <span className={`grid size-12 shrink-0 place-items-center rounded-full ${medal}`}>
        <Icon className="size-6" />
      </span>
      <div className="grid flex-1 gap-1.5">
        {earned.length > 0 && (
          <p className="flex flex-wrap gap-1">
            <span className="sr-only">Earned:</span>
            {earned.map((name) => (
              <Badge key={name} tone="good">
                {name}
              </Badge>
            ))}
          </p>
        )}
        {next && (
          <>
            <p className="flex justify-between gap-3 text-sm">
              <span>
                {next.task} to earn <strong>{next.name}</strong>
              </span>
              <span className="shrink-0 text-muted">
                {count} / {next.goal}
              </span>
            </p>
            <ProgressBar label={next.name} percent={(100 * count) / next.goal} />
          </>
        )}
      </div>
    </li>
  );
}

export function BadgesCard({ figures }: { figures: Figures }) {
  return (
    <Card title="My Badges">
      <ul className="-my-2 divide-y divide-line">
        {badges(figures).map((progress) => (
          <BadgeRow key={progress.kind} {...progress} />
        ))}
      </ul>
    </Card>
  );
}
