import type { ReactNode } from "react";
import { campaignTime, quietPhonesInWords, RECOUNTING } from "#domain/report/wording.ts";
import { Loading } from "#ui/loading.tsx";
import { Notice } from "#ui/notice.tsx";
import { LeadingQuery } from "#widgets/forms/leading-query.tsx";
import { QueryError } from "#widgets/forms/query-error.tsx";
import { NightlyReportSwitch } from "#widgets/report/nightly-report-switch.tsx";
import { StaffPage } from "#widgets/staff/staff-page.tsx";
import { CloserLook } from "./closer-look.tsx";
import { HistoryChart } from "./history-chart.tsx";
import { BehindCard, WorkCard } from "./map-cards.tsx";
import { PaceCard } from "./pace-card.tsx";
import { CountyPaces } from "./pace-map.tsx";
import { Printout } from "./printout.tsx";
import { QuietPhonesNotice } from "./quiet-phones-notice.tsx";
import { ReportActions } from "./report-actions.tsx";
import { Scoreboard } from "./scoreboard.tsx";
import { SubjectBar } from "./subject-bar.tsx";
import { useView } from "./use-view.ts";
import { useWholeReport } from "./use-whole-report.ts";

type ReportPageProps = { above?: ReactNode; children: ReactNode };

/** The Overview, which the report leads. `above` and `children` are other features' cards. */
export function ReportPage({ above, children }: ReportPageProps) {
  const { view, fault, change } = useView();
  const { queries, subject, by, aims, outlook, counties, sheet } = useWholeReport(view);
  const { goals, ground, cut } = queries;
  const report = queries.report.data;

  const isNarrowed = subject.narrowings.length > 0;
  const hasQuietPhones = !!report?.quiet_phones.count;
  const counted = report && `Counted ${campaignTime(report.counted_at, report.time_zone)}`;
  const pace = report && outlook && goals.data && (
    <PaceCard {...{ report, outlook }} goals={goals.data} />
  );
  const chart = report && <HistoryChart {...{ report, aims, view }} />;

  return (
    <StaffPage
      title="Overview"
      about={[!isNarrowed && subject.ground, counted].filter(Boolean).join(" · ")}
      actions={<ReportActions sheet={sheet} />}
    >
      <LeadingQuery
        title={report ? "These figures may be out of date" : "Failed to load the report"}
        query={queries.report}
      >
        {!isNarrowed && above}
        <SubjectBar {...{ subject, view }} />
        {fault && <Notice tone="waiting">{fault} The report is of all days.</Notice>}
        {queries.report.isPending && <Loading />}
        {report && (
          <div
            aria-busy={queries.report.isPlaceholderData}
            className="grid grid-cols-1 gap-4 aria-busy:opacity-60"
          >
            {report.is_recounting && <Notice tone="waiting">{RECOUNTING}</Notice>}
            <QueryError title="Failed to load the goals" query={goals} />
            {isNarrowed && <QueryError title="Failed to load the pace" query={ground} />}
            {pace || ((goals.isPending || ground.isPending) && <Loading />)}
            {hasQuietPhones && <QuietPhonesNotice report={report} />}
            <Scoreboard {...{ report, aims }} />
            {!hasQuietPhones && <p className="text-muted text-sm">{quietPhonesInWords(report)}</p>}
            {counties && <BehindCard {...counties} view={view} />}
            {outlook?.hasWork !== false && (
              <>
                <CloserLook
                  {...{ view, by, cut, chart }}
                  today={report.today}
                  goals={goals.data}
                  onChange={change}
                />
                {!counties && !view.part.precinct_id && <WorkCard view={view} />}
              </>
            )}
          </div>
        )}
        {!isNarrowed && (
          <>
            <NightlyReportSwitch />
            {children}
          </>
        )}
      </LeadingQuery>
      {sheet && (
        <Printout
          {...{ sheet, pace }}
          history={chart}
          counties={counties?.paces && <CountyPaces paces={counties.paces} view={view} />}
        />
      )}
    </StaffPage>
  );
}
