import { useState } from "react";
import { formatCount } from "#domain/formats/text.ts";
import { Button } from "#ui/button.tsx";
import { Loading } from "#ui/loading.tsx";
import { PageHeading } from "#ui/page-heading.tsx";
import { TaskCard } from "#widgets/today/task-card.tsx";
import { type Agenda, useAgenda } from "#widgets/today/use-agenda.ts";
import { CancelledShifts } from "./cancelled-shifts.tsx";
import { MoreLinks } from "./more-links.tsx";
import { NothingToDo } from "./nothing-to-do.tsx";
import { SoFar } from "./so-far.tsx";

/** The host of a weekly event has months of shifts. */
const SHIFTS_AT_FIRST = 2;

function Tasks({ agenda: { tasks, now } }: { agenda: Agenda }) {
  const [isWhole, setIsWhole] = useState(false);
  const later = isWhole ? [] : tasks.filter(({ kind }) => kind === "shift").slice(SHIFTS_AT_FIRST);
  const shown = tasks.filter((task) => !later.includes(task));
  if (shown.length === 0) return <NothingToDo />;

  return (
    <>
      {shown.map((task, index) => (
        <TaskCard key={task.id} task={task} now={now} look={index === 0 ? "lead" : "plain"} />
      ))}
      {later.length > 0 && (
        <Button onClick={() => setIsWhole(true)}>
          Show your later shifts ({formatCount(later.length)})
        </Button>
      )}
    </>
  );
}

export function TodayPage() {
  const agenda = useAgenda();
  if (!agenda) return <Loading />;
  const date = { weekday: "long", month: "short", day: "numeric" } as const;

  return (
    <div className="grid grid-cols-1 items-start gap-3 md:grid-cols-[minmax(0,1fr)_19rem] md:gap-x-5">
      <div className="col-span-full">
        <PageHeading title="Today">
          <p className="text-muted">{new Date(agenda.now).toLocaleDateString("en-US", date)}</p>
        </PageHeading>
      </div>
      <div className="grid grid-cols-1 gap-3">
        <CancelledShifts agenda={agenda} />
        <Tasks agenda={agenda} />
      </div>
      <div className="grid grid-cols-1 gap-3">
        <SoFar />
        <MoreLinks />
      </div>
    </div>
  );
}
