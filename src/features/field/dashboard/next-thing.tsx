import { TaskCard } from "#widgets/today/task-card.tsx";
import { useAgenda } from "#widgets/today/use-agenda.ts";

/** What Today leads with, if anything. */
export function NextThing() {
  const agenda = useAgenda();
  const task = agenda?.tasks[0];
  if (!task) return null;
  return (
    <div className="my-2">
      <TaskCard task={task} now={agenda.now} look="brief" />
    </div>
  );
}
