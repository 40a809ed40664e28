import { CircleStop, EllipsisVertical, MapIcon, Printer, QrCode, UserPlus, X } from "lucide-react";
import { useState } from "react";
import type { BoardTurf } from "#domain/doors/board.ts";
import type { Round } from "#domain/doors/round.ts";
import type { Precinct } from "#domain/precincts/precinct.ts";
import { Button } from "#ui/button.tsx";
import { Menu } from "#ui/menu.tsx";
import { PrintDialog } from "#widgets/doors/print-dialog.tsx";
import { PersonLink } from "#widgets/people/person-link.tsx";
import { useCan } from "#workspace/use-can.ts";
import { AssignDialog } from "./assign-dialog.tsx";
import { CodeDialog } from "./code-dialog.tsx";
import { EndTurfDialog, UnassignDialog } from "./ending-dialogs.tsx";
import { TurfProgress } from "./turf-progress.tsx";

type TurfCardProps = {
  turf: BoardTurf;
  precinct: Precinct;
  round: Round;
  isSelected: boolean;
  onShow(): void;
};

type Open = "assign" | "code" | "print" | "end" | BoardTurf["holders"][number] | null;

export function TurfCard({ turf, precinct, round, isSelected, onShow }: TurfCardProps) {
  const [open, setOpen] = useState<Open>(null);
  const readsPeople = useCan("people.read");
  const dialog = { turf, onClose: () => setOpen(null) };

  return (
    <li
      aria-label={turf.name}
      className={`relative grid grid-cols-1 gap-2 rounded-card border bg-surface p-4
        ${isSelected ? "border-action ring-1 ring-action" : "border-line"}`}
    >
      <TurfProgress turf={turf} />
      {turf.holders.length === 0 ? (
        <p className="text-muted">Not assigned</p>
      ) : (
        <ul aria-label="Held by" className="flex flex-wrap gap-2">
          {turf.holders.map((holder) => (
            <li
              key={holder.user_id}
              className="flex items-center rounded-control bg-sunken pl-3 font-bold"
            >
              <PersonLink id={readsPeople ? holder.user_id : null}>{holder.name}</PersonLink>
              <Button
                variant="quiet"
                size="icon"
                aria-label={`Take ${holder.name} off ${turf.name}`}
                onClick={() => setOpen(holder)}
              >
                <X className="size-5" />
              </Button>
            </li>
          ))}
        </ul>
      )}
      <div className="flex flex-wrap gap-2 *:grow *:px-2!">
        <Button onClick={() => setOpen("assign")}>
          <UserPlus className="size-5" />
          Assign
        </Button>
        <Button onClick={() => setOpen("code")}>
          <QrCode className="size-5" />
          {turf.code ? "Show code" : "Code"}
        </Button>
        <Button onClick={onShow}>
          <MapIcon className="size-5" />
          Map
        </Button>
      </div>
      <Menu
        heading={turf.name}
        trigger={
          <Button
            variant="quiet"
            size="icon"
            aria-label={`More for ${turf.name}`}
            className="absolute top-0 right-0"
          >
            <EllipsisVertical />
          </Button>
        }
        items={[
          { label: "Print walk sheet", icon: Printer, onSelect: () => setOpen("print") },
          { label: "End turf", icon: CircleStop, onSelect: () => setOpen("end") },
        ]}
      />
      {open === "assign" && <AssignDialog {...dialog} precinctId={precinct.id} />}
      {open === "code" && <CodeDialog {...dialog} />}
      {open === "print" && <PrintDialog {...dialog} precinct={precinct} round={round} />}
      {open === "end" && <EndTurfDialog {...dialog} />}
      {open && typeof open === "object" && <UnassignDialog {...dialog} holder={open} />}
    </li>
  );
}
