import { useState } from "react";
import { describeEntry, LOG_KINDS, type LogEntry, peopleIn } from "#domain/accounts/audit-log.ts";
import { formatDateAndTime } from "#domain/formats/dates.ts";
import { Card } from "#ui/card.tsx";
import { SelectField } from "#ui/field.tsx";
import { Pager } from "#ui/pager.tsx";
import { Mentions } from "#widgets/people/mentions.tsx";
import { PersonLink } from "#widgets/people/person-link.tsx";
import { Answer } from "#widgets/staff/answer.tsx";
import { StaffPage } from "#widgets/staff/staff-page.tsx";
import { useLog } from "./calls.ts";

function Entry({ entry }: { entry: LogEntry }) {
  const { who, what } = describeEntry(entry);
  return (
    <li className="flex justify-between gap-x-6 py-2.5 max-md:flex-col">
      <p className="min-w-0">
        <strong>
          <PersonLink id={entry.done_by_id}>{who}</PersonLink>
        </strong>{" "}
        <Mentions people={peopleIn(entry)} text={what} />.
      </p>
      <time dateTime={entry.done_at} className="shrink-0 text-muted tabular-nums max-md:text-sm">
        {formatDateAndTime(entry.done_at)}
      </time>
    </li>
  );
}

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
          {() => (
            <ol aria-label="Log" className="divide-y divide-line">
              {rows.map((entry) => (
                <Entry key={entry.id} entry={entry} />
              ))}
            </ol>
          )}
        </Answer>
        <Pager {...paging} />
      </Card>
    </StaffPage>
  );
}
