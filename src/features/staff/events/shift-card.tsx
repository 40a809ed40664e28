import { ArrowRightLeft, Ellipsis, UserMinus, UserPlus } from "lucide-react";
import { useState } from "react";
import {
  countWith,
  isOpen,
  type OrganizedEvent,
  type OrganizedRsvp,
  type OrganizedShift,
  RSVP_STATES,
  stateOf,
} from "#domain/events/organized-event.ts";
import { shiftDay, shiftHours, shiftWhen } from "#domain/events/shift.ts";
import { formatCount } from "#domain/formats/text.ts";
import { Badge } from "#ui/badge.tsx";
import { Button } from "#ui/button.tsx";
import { Card } from "#ui/card.tsx";
import { Menu } from "#ui/menu.tsx";
import { Named } from "#ui/table.tsx";
import { PersonLink } from "#widgets/people/person-link.tsx";
import { useCanOnOwnGround } from "#workspace/use-can.ts";
import { AddDialog } from "./add-dialog.tsx";
import { MoveDialog, RemoveDialog, shiftsToMoveTo } from "./rsvp-dialogs.tsx";

const STATES = {
  attended: ["Attended", "good"],
  confirmed: ["Confirmed", "good"],
  going: ["Going", "plain"],
  no_show: ["No-show", "alert"],
  waiting: ["Waiting", "waiting"],
  cancelled: ["Cancelled", "plain"],
} as const;

const DIALOGS = { move: MoveDialog, remove: RemoveDialog };

type ShiftProps = { event: OrganizedEvent; shift: OrganizedShift };

function tallyOf(shift: OrganizedShift): string {
  const { capacity } = shift;
  const going = countWith("going", shift);
  const over = capacity === null ? 0 : going - capacity;
  const limit = capacity === null || over > 0 ? "" : ` of ${formatCount(capacity)}`;
  const excess = over > 0 ? `, ${formatCount(over)} over the limit` : "";
  const others = RSVP_STATES.filter((state) => state !== "going").flatMap((state) => {
    const count = shift.rsvps.filter((rsvp) => stateOf(rsvp) === state).length;
    return count > 0 ? `${formatCount(count)} ${STATES[state][0].toLowerCase()}` : [];
  });
  return [`${formatCount(going)}${limit} signed up${excess}`, ...others].join(" · ");
}

function RsvpRow({ event, shift, rsvp }: ShiftProps & { rsvp: OrganizedRsvp }) {
  const [open, setOpen] = useState<keyof typeof DIALOGS | null>(null);
  const canReadPeople = useCanOnOwnGround("people.read");
  const state = stateOf(rsvp);
  const [words, tone] = STATES[state];
  const Open = open && DIALOGS[open];

  const isSettled = state === "attended" || state === "cancelled";
  const items = [
    shiftsToMoveTo(event, shift, rsvp).length > 0 && {
      label: state === "waiting" ? "Give a place" : "Move",
      icon: ArrowRightLeft,
      onSelect: () => setOpen("move"),
    },
    isOpen(event, shift) && { label: "Remove", icon: UserMinus, onSelect: () => setOpen("remove") },
  ].filter((item) => item !== false);

  return (
    <li className="flex min-h-16 items-center gap-2 py-2">
      <p className={`min-w-0 flex-1 ${state === "cancelled" ? "text-muted" : ""}`}>
        <Named
          name={
            <PersonLink id={canReadPeople && rsvp.is_on_ground ? rsvp.record_id : null}>
              {rsvp.name}
            </PersonLink>
          }
        >
          <span className="flex flex-wrap gap-x-3 *:empty:hidden">
            <span>{rsvp.phone}</span>
            <span>{rsvp.email}</span>
          </span>
        </Named>
      </p>
      <Badge tone={tone}>{words}</Badge>
      {event.can_change && !isSettled && items.length > 0 && (
        <Menu
          trigger={
            <Button variant="quiet" size="icon" aria-label={`Change ${rsvp.name}`}>
              <Ellipsis />
            </Button>
          }
          heading={<p className="font-bold">{rsvp.name}</p>}
          items={items}
        />
      )}
      {Open && <Open {...{ event, shift, rsvp }} onClose={() => setOpen(null)} />}
    </li>
  );
}

export function ShiftCard({ event, shift }: ShiftProps) {
  const [isAdding, setIsAdding] = useState(false);
  const times = { ...shift, time_zone: event.time_zone };
  const order = (rsvp: OrganizedRsvp) => RSVP_STATES.indexOf(stateOf(rsvp));

  return (
    <Card
      title={
        <>
          {shiftDay(times)}, <span className="inline-block">{shiftHours(times)}</span>
        </>
      }
    >
      <p className="-mt-2 text-muted">
        {shift.is_cancelled && <Badge tone="alert">Shift cancelled</Badge>} {tallyOf(shift)}
      </p>
      <ul aria-label={shiftWhen(times)} className="divide-y divide-line">
        {shift.rsvps
          .toSorted((a, b) => order(a) - order(b))
          .map((rsvp) => (
            <RsvpRow key={rsvp.id} {...{ event, shift, rsvp }} />
          ))}
      </ul>
      {event.can_change && isOpen(event, shift) && (
        <Button className="mt-3 max-md:w-full" onClick={() => setIsAdding(true)}>
          <UserPlus className="size-5" />
          Add someone
        </Button>
      )}
      {isAdding && <AddDialog {...{ event, shift }} onClose={() => setIsAdding(false)} />}
    </Card>
  );
}
