import type { LaunchTurf } from "#domain/events/launch-board.ts";
import { plural } from "#domain/formats/text.ts";
import { ProgressBar } from "#ui/progress-bar.tsx";

export function DoorsDone({ turf: { name, knocked, remaining } }: { turf: LaunchTurf }) {
  const all = knocked + remaining;
  return (
    <div className="flex items-center gap-3">
      <div className="min-w-0 flex-1">
        <ProgressBar
          label={`Doors knocked in ${name}`}
          percent={all ? (100 * knocked) / all : 100}
        />
      </div>
      <p className="font-bold tabular-nums">
        {knocked} of {plural(all, "door")}
      </p>
    </div>
  );
}
