import { useState } from "react";
import { describeEntry, LOG_KINDS, type LogEntry, peopleIn } from "#domain/accounts/audit-log.ts";
import { formatDateAndTime } from "#domain/formats/dates.ts";
import { Card } from "#ui/card.tsx";
import { SelectField } from "#ui/field.tsx";
import { Pager } from "#ui/pager.tsx";
import { type Column, Table } from "#ui/table.tsx";
import { Mentions } from "#widgets/people/mentions.tsx";
import { PersonLink } from "#widgets/people/person-link.tsx";
import { Answer } from "#widgets/staff/answer.tsx";
import { StaffPage } from "#widgets/staff/staff-page.tsx";
import { useLog } from "./calls.ts";

function Deed({ entry }: { entry: LogEntry }) {
  const { who, what } = describeEntry(entry);
  return (
    <>
      <strong>
        <PersonLink id={entry.done_by_id}>{who}</PersonLink>
      </strong>{" "}
      <Mentions people={peopleIn(entry)} text={what} />.
    </>
  );
}

const COLUMNS: Column<LogEntry>[] = [
  { header: "Who did what", cell: (entry) => <Deed entry={entry} /> },
  {
    header: "When",
    kind: "figure",
    cell: ({ done_at }) => <time dateTime={done_at}>{formatDateAndTime(done_at)}</time>,
  },
];

export function LogPage() {
  const [kind, setKind] = useState("");
  const { query, rows, paging } = useLog(kind);

  return (
    <StaffPage title="Log" about="Who did what, newest first. Nobody can change it from the app.">
      <Card>
        <SelectField label="Show" className="mb-2 sm:max-w-xs" value={kind} onChange={setKind}>
          <option value="">Everything</option>
          {LOG_KINDS.map((name) => (
            <option key={name}>{name}</option>
          ))}
        </SelectField>
        <Answer
          query={query}
          failure="Failed to load the log"
          empty={kind ? "Nothing of this kind has been logged." : "Nothing has been logged yet."}
        >
          {() => <Table label="Log" columns={COLUMNS} rows={rows} keyOf={({ id }) => id} />}
        </Answer>
        <Pager {...paging} />
      </Card>
    </StaffPage>
  );
}
