import type { ReactNode } from "react";
import { formatPercent, percent, type Results, resultsByCounty } from "#domain/figures/results.ts";
import { formatCount } from "#domain/formats/text.ts";
import { nameCounties } from "#domain/precincts/counties.ts";
import { Card } from "#ui/card.tsx";
import { ProgressBar } from "#ui/progress-bar.tsx";
import { SortedTable } from "#ui/sorted-table.tsx";
import { Named } from "#ui/table.tsx";
import {
  type PrecinctStats,
  type Summary,
  usePrecinctStats,
  useSummary,
} from "#widgets/figures/calls.ts";
import { Stats } from "#widgets/figures/stats.tsx";
import { Answer } from "#widgets/staff/answer.tsx";
import { StaffPage } from "#widgets/staff/staff-page.tsx";
import { useOwnCounties } from "#workspace/use-can.ts";
import { EventResults } from "./event-results.tsx";
import { MeasureMap } from "./measure-map.tsx";
import { RESULT_COLUMNS } from "./result-columns.ts";

function Metrics(summary: Summary) {
  return (
    <Stats
      className="grid-cols-2 md:grid-cols-4"
      stats={[
        { label: "Active Precincts", value: summary.active_precincts },
        { label: "Total Contacts", value: summary.total_contacts },
        { label: "Pending Invites", value: summary.pending_invites },
        { label: "Conversions", value: summary.conversions },
      ]}
    />
  );
}

function Funnel({ total_contacts, invites_sent, conversions }: Results) {
  const steps = [
    { step: "Added", count: total_contacts },
    {
      step: "Invited",
      count: invites_sent,
      share: percent(invites_sent, total_contacts),
      of: "added",
    },
    {
      step: "Joined",
      count: conversions,
      share: percent(conversions, invites_sent),
      of: "invited",
    },
  ];
  if (total_contacts === 0) return <p className="text-muted">Nobody has been added yet.</p>;
  return (
    <ol aria-label="Funnel" className="grid grid-cols-1 gap-3">
      {steps.map(({ step, count, share, of }) => (
        <li key={step}>
          <p className="mb-1 flex flex-wrap justify-between gap-x-3">
            <strong>
              {step} {formatCount(count)}
            </strong>{" "}
            {typeof share === "number" && (
              <span className="text-muted">{`${formatPercent(share)} of those ${of}`}</span>
            )}
          </p>
          <ProgressBar label={step} percent={(100 * count) / total_contacts} />
        </li>
      ))}
    </ol>
  );
}

function CountyResults({ precincts, whole }: { precincts: PrecinctStats[]; whole: Results }) {
  return (
    <Card title="Results by county">
      <SortedTable
        label="Results by county"
        rows={resultsByCounty(precincts, whole)}
        sortedBy="Contacts"
        keyOf={(row) => row.county ?? ""}
        columns={[
          {
            header: "County",
            cell: (row) => <Named name={row.county ?? "In no precinct"} />,
            sortBy: (row) => row.county,
          },
          ...RESULT_COLUMNS,
        ]}
      />
    </Card>
  );
}

/** `children` are other features' cards. */
export function AnalyticsPage({ children }: { children?: ReactNode }) {
  const counties = useOwnCounties();
  const summary = useSummary();
  const precincts = usePrecinctStats();
  return (
    <StaffPage title="Analytics">
      <Answer query={summary} failure="Failed to load the campaign's figures">
        {(figures) => <Metrics {...figures} />}
      </Answer>
      <Card title={counties?.length ? nameCounties(counties) : "The district"}>
        <Answer query={precincts} failure="Failed to load precinct statistics">
          {(rows) => <MeasureMap precincts={rows} />}
        </Answer>
      </Card>
      {summary.data && (
        <Card title="From added to joined">
          <Funnel {...summary.data} />
        </Card>
      )}
      <EventResults />
      {summary.data && precincts.data && (
        <CountyResults precincts={precincts.data} whole={summary.data} />
      )}
      {children}
    </StaffPage>
  );
}
