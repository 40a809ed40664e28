import type { ComponentProps } from "react";
import { progressOf } from "#domain/doors/walk.ts";
import type { TurfTask } from "#domain/today/agenda.ts";
import { putBookmark } from "#store/walk-queries.ts";
import { Button } from "#ui/button.tsx";
import { ProgressBar } from "#ui/progress-bar.tsx";
import { useOpenDoor } from "#widgets/doors/use-open-door.ts";
import { useWorkspace } from "#workspace/workspace.ts";

export function WalkButton({ task, ...look }: { task: TurfTask } & ComponentProps<typeof Button>) {
  const { db } = useWorkspace();
  const openDoor = useOpenDoor();
  const choose = async () =>
    task.isBookmarked || putBookmark(db, { turf: task.turf, doorId: null });
  return (
    <Button {...look} onClick={() => openDoor(choose())}>
      {progressOf(task.doors).knocked > 0 ? "Keep knocking" : "Start knocking"}
    </Button>
  );
}

export function TurfDetails({ task, isLead }: { task: TurfTask; isLead: boolean }) {
  const { knocked, total } = progressOf(task.doors);
  return (
    <>
      {knocked > 0 && <ProgressBar label="Doors knocked" percent={(100 * knocked) / total} />}
      <WalkButton task={task} {...(isLead && { variant: "primary", size: "large" })} />
    </>
  );
}
