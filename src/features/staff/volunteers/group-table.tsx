import { type ReactNode, useState } from "react";
import { Link } from "react-router-dom";
import { formatDate, formatNearDay } from "#domain/formats/dates.ts";
import { GROUPS, type Group } from "#domain/volunteers/groups.ts";
import {
  type Appointment,
  appointmentOf,
  describeHelp,
  type NamedShift,
  type Volunteer,
} from "#domain/volunteers/volunteer.ts";
import { Badge } from "#ui/badge.tsx";
import { Button } from "#ui/button.tsx";
import { type Column, Table } from "#ui/table.tsx";
import { Answer } from "#widgets/staff/answer.tsx";
import { useCan } from "#workspace/use-can.ts";
import { AppointDialog } from "./appoint-dialog.tsx";
import { useVolunteers } from "./calls.ts";
import { NextSteps } from "./next-steps.tsx";
import { Paged } from "./paged.tsx";
import { RecountNotice } from "./recount-notice.tsx";
import { VolunteerName } from "./volunteer-name.tsx";

function Aside({ children }: { children: ReactNode }) {
  return children && <span className="block text-muted text-sm">{children}</span>;
}

function EventLink({ event_id, title }: NamedShift) {
  return (
    <Link to={`/organize/${event_id}`} className="underline decoration-edge underline-offset-4">
      {title}
    </Link>
  );
}

/** A guest's event has their roster, which is an organizer's one way to them. */
function ShiftLine({ next_shift, last_shift, last_missed, person }: Volunteer) {
  const isShownAlready = last_shift?.event_id === last_missed?.event_id;
  const shift = next_shift ?? (person || isShownAlready ? null : last_shift);
  const coming = next_shift?.is_waiting ? "On the waiting list for" : "Booked for";
  return (
    shift && (
      <Aside>
        {next_shift ? coming : "Last shift"} {formatNearDay(shift.day)}: <EventLink {...shift} />
      </Aside>
    )
  );
}

type OnAppoint = (appointment: Appointment) => void;

function AppointButton({ volunteer, onAppoint }: { volunteer: Volunteer; onAppoint: OnAppoint }) {
  const appointment = appointmentOf(volunteer);
  if (typeof appointment === "string") {
    return <span className="self-center text-left text-muted text-sm md:w-24">{appointment}</span>;
  }
  return (
    <Button
      variant="primary"
      aria-label={`Appoint ${volunteer.name}`}
      onClick={() => onAppoint(appointment)}
    >
      Appoint
    </Button>
  );
}

function columnsOf(group: Group, onAppoint?: OnAppoint): Column<Volunteer>[] {
  const reasons: Record<Group, Column<Volunteer>> = {
    new: { header: "Joined", cell: ({ day }) => formatDate(day) },
    lapsed: { header: "Last helped", cell: ({ day }) => formatDate(day) },
    no_show: {
      header: "Missed",
      cell: ({ day, last_missed, shifts_missed }) => (
        <>
          {formatDate(day)}
          <Aside>{last_missed && <EventLink {...last_missed} />}</Aside>
          <Aside>{shifts_missed > 1 && `${shifts_missed} missed in all`}</Aside>
        </>
      ),
    },
    ready: { header: "Helped on", cell: ({ days_helped }) => `${days_helped} of 30 days` },
  };
  return [
    { header: "Volunteer", cell: (volunteer) => <VolunteerName {...volunteer} /> },
    reasons[group],
    {
      header: "So far",
      cell: (volunteer) => (
        <>
          {describeHelp(volunteer) ??
            (group === "lapsed" ? (
              "Texts or errands"
            ) : (
              <Badge tone={volunteer.next_shift ? "plain" : "waiting"}>Nothing yet</Badge>
            ))}
          <ShiftLine {...volunteer} />
        </>
      ),
    },
    {
      header: "Next step",
      kind: "controls",
      cell: (volunteer) => (
        <NextSteps volunteer={volunteer}>
          {group === "ready" && onAppoint && (
            <AppointButton volunteer={volunteer} onAppoint={onAppoint} />
          )}
        </NextSteps>
      ),
    },
  ];
}

export function GroupTable({ group, page }: { group: Group; page: number }) {
  const query = useVolunteers(group, page);
  const mayAppoint = useCan("captains.manage");
  // Held here, since their row goes as soon as they are appointed.
  const [appointing, setAppointing] = useState<Appointment>();
  const { label, empty } = GROUPS[group];
  return (
    <>
      {query.data?.is_recounting && <RecountNotice />}
      <Answer query={query} failure="Failed to load volunteers">
        {({ counts, rows }) => (
          <Paged total={counts[group]} empty={empty}>
            <Table
              label={label}
              columns={columnsOf(group, mayAppoint ? setAppointing : undefined)}
              rows={rows}
              keyOf={(row) => row.person?.id ?? rows.indexOf(row)}
            />
          </Paged>
        )}
      </Answer>
      {appointing && <AppointDialog {...appointing} onClose={() => setAppointing(undefined)} />}
    </>
  );
}
