import { Forward, MapIcon, Plus, Printer } from "lucide-react";
import { useState } from "react";
import { isFree } from "#domain/events/launch-board.ts";
import { Button } from "#ui/button.tsx";
import { EmptyState } from "#ui/empty-state.tsx";
import { HandOnDialog } from "./hand-on-dialog.tsx";
import type { Running } from "./running.ts";
import { SheetsDialog } from "./sheets-dialog.tsx";
import { TieDialog } from "./tie-dialog.tsx";
import { TurfRow } from "./turf-row.tsx";

export function TurfList(running: Running) {
  const { turfs, manages_turf, launch } = running.board;
  const [open, setOpen] = useState<"tie" | "print" | "hand on" | null>(null);
  const dialog = { ...running, onClose: () => setOpen(null) };
  const unfinished = turfs.filter(({ is_here, remaining }) => is_here && remaining > 0);
  const isPast = launch.state === "over" || launch.state === "cancelled";

  const add = manages_turf && !isPast && (
    <Button variant={turfs.some(isFree) ? "secondary" : "primary"} onClick={() => setOpen("tie")}>
      <Plus className="size-5" />
      Add turf
    </Button>
  );

  return (
    <div className="grid grid-cols-1 gap-3">
      {turfs.length === 0 ? (
        <EmptyState icon={MapIcon} title="No turf at this launch" action={add}>
          {isPast && "The event is over or cancelled."}
          {!isPast && manages_turf && "Add turf, and one QR code hands it out to whoever comes."}
          {!isPast && !manages_turf && "Ask staff or a captain to add some."}
        </EmptyState>
      ) : (
        <div className="flex flex-wrap gap-2 max-md:*:grow">
          {add}
          {unfinished.length > 0 && (
            <>
              <Button onClick={() => setOpen("print")}>
                <Printer className="size-5" />
                Print all sheets
              </Button>
              <Button variant={isPast ? "primary" : "secondary"} onClick={() => setOpen("hand on")}>
                <Forward className="size-5" />
                Hand on all unfinished
              </Button>
            </>
          )}
        </div>
      )}
      <ul aria-label="Turfs" className="grid grid-cols-1 gap-3 md:grid-cols-2 lg:grid-cols-3">
        {turfs.map((turf) => (
          <TurfRow key={turf.id} {...running} turf={turf} />
        ))}
      </ul>
      {open === "tie" && <TieDialog {...dialog} />}
      {open === "print" && <SheetsDialog {...dialog} turfs={unfinished} />}
      {open === "hand on" && <HandOnDialog {...dialog} turfs={unfinished} />}
    </div>
  );
}
