import type { ReactNode } from "react";
import type { Contact } from "#domain/contacts/contact.ts";
import { formatPercent } from "#domain/figures/results.ts";
import { formatDate } from "#domain/formats/dates.ts";
import { formatCount, plural } from "#domain/formats/text.ts";
import { precinctInsights } from "#domain/precincts/precinct-insights.ts";
import { Card } from "#ui/card.tsx";
import { ProgressBar } from "#ui/progress-bar.tsx";
import { useNow } from "#ui/use-now.ts";
import { PersonLink } from "#widgets/people/person-link.tsx";
import { useCanOnOwnGround } from "#workspace/use-can.ts";

type MeasureProps = { label: string; percent: number | null; children: ReactNode };

function Measure({ label, percent, children }: MeasureProps) {
  return (
    <div className="grid gap-1">
      <p className="flex justify-between font-bold">
        {label} <span>{percent === null ? "Not yet known" : formatPercent(percent)}</span>
      </p>
      <ProgressBar label={label} percent={percent ?? 0} />
      <p className="text-muted text-sm">{children}</p>
    </div>
  );
}

export function Insights({ contacts }: { contacts: Contact[] }) {
  const readsPeople = useCanOnOwnGround("people.read");
  const insights = precinctInsights(contacts, useNow());
  const { added, thereBefore, engaged, lastActivity, newest } = insights;

  return (
    <div className="grid grid-cols-1 gap-3 md:grid-cols-2 md:gap-4">
      <Card title="Precinct health">
        <div className="grid gap-4">
          <Measure label="Growth Rate" percent={insights.growthRate}>
            {plural(added, "contact")} added in the last 30 days. Before that it had{" "}
            {formatCount(thereBefore)}.
          </Measure>
          <Measure label="Engagement Score" percent={insights.engagementScore}>
            Joined, or reached in the last 30 days: {formatCount(engaged)} of{" "}
            {formatCount(contacts.length)}.
          </Measure>
          <p className="flex justify-between font-bold">
            Last Activity{" "}
            <span>{lastActivity ? formatDate(lastActivity) : "No recent activity"}</span>
          </p>
        </div>
      </Card>
      <Card title="Recent Activity">
        {newest.length === 0 && <p className="text-muted">Nobody has been added here yet.</p>}
        <ul aria-label="Recent Activity" className="divide-y divide-line">
          {newest.map(({ id, contact_name, created_at }) => (
            <li key={id} className="flex items-baseline justify-between gap-3 py-2">
              <span>
                <strong>
                  <PersonLink id={readsPeople ? id : null}>{contact_name}</PersonLink>
                </strong>{" "}
                was added
              </span>
              <span className="shrink-0 text-muted text-sm">{formatDate(created_at)}</span>
            </li>
          ))}
        </ul>
      </Card>
    </div>
  );
}
