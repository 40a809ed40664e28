import { ChevronRight } from "lucide-react";
import type { Resident } from "#domain/doors/door.ts";
import { standing, standingSupport, talksOn, visitsWith } from "#domain/doors/talks.ts";
import { RESULT_LABELS, SUPPORT_LABELS } from "#domain/doors/visit.ts";
import type { WalkDoor } from "#domain/doors/walk.ts";
import { Badge } from "#ui/badge.tsx";
import { SignUpLink } from "./sign-up-link.tsx";

type ResidentsProps = { door: WalkDoor; onChoose(voterId: string | null): void };

function Row({ door, person, onChoose }: ResidentsProps & { person: Resident | null }) {
  const voterId = person?.id ?? null;
  const visits = visitsWith(door, voterId);
  const [last] = standing(visits);
  const isCanvassed = last?.result === "canvassed";
  const isThisRound = last?.turf_id === door.turf_id;
  const support = isCanvassed ? standingSupport(talksOn(last.turf_id, visits)) : null;
  const outcome = last && (SUPPORT_LABELS[support ?? 0] ?? RESULT_LABELS[last.result]);
  const facts = [
    person?.party,
    person && !person.is_target && "Not in this round",
    last && !isThisRound && `Last time: ${outcome}`,
  ];
  const nobodyListed = door.people.length > 0 ? "Someone else" : "Someone answered";

  return (
    <li>
      <button
        type="button"
        className="flex min-h-15 w-full touch-manipulation items-center gap-2 py-1.5 pr-2 pl-4 text-left
          -outline-offset-3 hover:bg-sunken"
        onClick={() => onChoose(voterId)}
      >
        <span className="min-w-0 flex-1">
          <span className={`block text-lg leading-tight ${person?.is_target ? "font-bold" : ""}`}>
            {person?.name ?? nobodyListed}
          </span>
          <span className="block text-muted text-sm">{facts.filter(Boolean).join(" · ")}</span>
        </span>
        {last && isThisRound && <Badge tone={isCanvassed ? "good" : "plain"}>{outcome}</Badge>}
        <ChevronRight />
      </button>
      {isCanvassed && <SignUpLink doorId={door.id} voterId={voterId} />}
    </li>
  );
}

/** Those whom the round is for come first, and last whoever answers without being listed. */
export function Residents({ door, onChoose }: ResidentsProps) {
  const people = [...door.people].sort((a, b) => Number(b.is_target) - Number(a.is_target));
  return (
    <ul
      aria-label="Who lives here"
      className="divide-y divide-line overflow-hidden rounded-card border border-edge bg-surface"
    >
      {[...people, null].map((person) => (
        <Row key={person?.id ?? "unlisted"} {...{ door, person, onChoose }} />
      ))}
    </ul>
  );
}
