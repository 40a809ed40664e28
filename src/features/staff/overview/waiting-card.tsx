import { ChevronRight } from "lucide-react";
import { Link } from "react-router-dom";
import { formatCount } from "#domain/formats/text.ts";
import { Card } from "#ui/card.tsx";
import { Answer } from "#widgets/staff/answer.tsx";
import { useOwnCounties } from "#workspace/use-can.ts";
import { useWaitingForStaff, type Waiting } from "./calls.ts";

const QUEUES: Array<[figure: keyof Waiting, label: string, path: string]> = [
  ["press_inquiries", "Press inquiries", "/admin/inbox?status=waiting&kind=press"],
  ["inquiries", "All unanswered", "/admin/inbox?status=waiting"],
  ["applications", "Captain applications", "/admin/organizing#applications"],
  ["unplaced_contacts", "Unplaced contacts", "/admin/manage/unplaced"],
  ["suggestions", "Possible matches", "/admin/people/review"],
  ["held_contacts", "Contacts with no owner", "/admin/manage/accounts"],
  ["held_visits", "Visits held for staff", "/admin/manage/accounts"],
  ["waiting_work", "Work that waits", "/admin/manage/accounts"],
];

function Queues({ waiting }: { waiting: Waiting }) {
  const queues = QUEUES.filter(([figure]) => waiting[figure] > 0);
  if (queues.length === 0) return <p className="py-2 text-muted">Nothing is waiting for you.</p>;
  return (
    <ul className="divide-y divide-line">
      {queues.map(([figure, label, path]) => (
        <li key={figure}>
          <Link to={path} className="group flex min-h-target items-center gap-2">
            <span className="flex-1 group-hover:underline">{label}</span>{" "}
            <strong className="text-lg tabular-nums">{formatCount(waiting[figure])}</strong>
            <ChevronRight className="size-5 text-muted" />
          </Link>
        </li>
      ))}
    </ul>
  );
}

export function WaitingCard() {
  const query = useWaitingForStaff();
  return (
    <Card title={useOwnCounties() ? "Waiting for you" : "Waiting for staff"}>
      <Answer query={query} failure="Failed to load what is waiting">
        {(waiting) => <Queues waiting={waiting} />}
      </Answer>
    </Card>
  );
}
