import { useState } from "react";
import { daysBetween } from "#domain/formats/dates.ts";
import { plural } from "#domain/formats/text.ts";
import type { Goals } from "#domain/report/goals.ts";
import { dayWords } from "#domain/voting/calendar.ts";
import { Button } from "#ui/button.tsx";
import { Card } from "#ui/card.tsx";
import { GOALS } from "#widgets/report/calls.ts";
import { ElectionDayDialog } from "#widgets/voters/election-day-dialog.tsx";

function describe({ today, election_day: day }: Goals): string {
  if (!day) return "No day is set, so the report cannot say where the pace ends.";
  const named = `${dayWords(day)}, ${day.slice(0, 4)}`;
  if (day < today) return `The last one was on ${named}.`;
  return `${named}, ${day === today ? "today" : `in ${plural(daysBetween(today, day), "day")}`}.`;
}

export function ElectionCard({ goals, canEdit }: { goals: Goals; canEdit: boolean }) {
  const [isAsking, setAsking] = useState(false);
  const { today, election_day } = goals;
  const comingDay = election_day && election_day >= today ? election_day : null;
  return (
    <Card className="flex flex-wrap items-center justify-between gap-2">
      <div>
        <h2 className="font-bold text-lg">Election</h2>
        <p>{describe(goals)}</p>
      </div>
      {canEdit && (
        <Button variant={comingDay ? "secondary" : "primary"} onClick={() => setAsking(true)}>
          {comingDay ? "Move to another election" : "Set election day"}
        </Button>
      )}
      {isAsking && (
        <ElectionDayDialog comingDay={comingDay} changes={GOALS} onClose={() => setAsking(false)} />
      )}
    </Card>
  );
}
