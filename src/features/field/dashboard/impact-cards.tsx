import { formatCount } from "#domain/formats/text.ts";
import { WEEKLY_GOAL } from "#domain/impact/goals.ts";
import type { Figures } from "#domain/impact/score.ts";
import { Card } from "#ui/card.tsx";
import { ProgressBar } from "#ui/progress-bar.tsx";

export function ImpactFigures({ figures }: { figures: Figures }) {
  const counts = {
    "Direct Invites": figures.directInvites,
    "People Joined": figures.joined,
    "Ripple Effect": figures.ripple,
  };
  return (
    <dl className="grid grid-cols-3 gap-2 text-center">
      {Object.entries(counts).map(([label, count]) => (
        <div
          key={label}
          className="flex flex-col-reverse justify-end rounded-control bg-sunken p-2"
        >
          <dt className="text-muted text-sm leading-tight wrap-normal">{label}</dt>
          <dd className="font-display font-semibold text-2xl">{formatCount(count)}</dd>
        </div>
      ))}
    </dl>
  );
}

export function ImpactCard({ figures }: { figures: Figures }) {
  return (
    <Card title="Your Impact">
      <ImpactFigures figures={figures} />
      <p className="mt-2 text-muted text-sm">
        Your ripple is everyone who joined through people you brought in.
      </p>
    </Card>
  );
}

export function MomentumCard({ figures: { addedThisWeek } }: { figures: Figures }) {
  const toGo = WEEKLY_GOAL - addedThisWeek;
  return (
    <Card title="Keep the Momentum!">
      <p className="mb-2 flex justify-between gap-2">
        Invites this week
        <strong>
          {formatCount(addedThisWeek)} / {WEEKLY_GOAL}
        </strong>
      </p>
      <ProgressBar label="Weekly goal" percent={(100 * addedThisWeek) / WEEKLY_GOAL} />
      <p className="mt-2 text-muted text-sm">
        {toGo > 0 ? `${toGo} to go.` : "Goal reached."} Everyone you added in the last 7 days
        counts.
      </p>
    </Card>
  );
}
