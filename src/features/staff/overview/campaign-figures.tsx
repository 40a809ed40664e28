import { conversionRate, formatPercent, percent } from "#domain/figures/results.ts";
import { formatCount, plural } from "#domain/formats/text.ts";
import { type Summary, useSummary } from "#widgets/figures/calls.ts";
import { Stats } from "#widgets/figures/stats.tsx";
import { Answer } from "#widgets/staff/answer.tsx";
import { useOwnCounties } from "#workspace/use-can.ts";
import { SignupsCard } from "./signups-card.tsx";
import { TopActivists, TopPrecincts } from "./top-performers.tsx";
import { WaitingCard } from "./waiting-card.tsx";

function Counts(summary: Summary) {
  const { total_precincts, active_precincts, total_contacts, conversions } = summary;
  const isOrganizer = useOwnCounties() !== null;
  return (
    <Stats
      className="grid-cols-2 *:justify-start md:grid-cols-3"
      stats={[
        { label: "Active Activists", value: summary.active_activists, note: "Staff included" },
        {
          label: "Staff",
          value: summary.staff_members,
          note: isOrganizer ? "Who live in your counties" : "With access to this area",
        },
        { label: "Recent Signups", value: summary.recent_signups, note: "In the last 7 days" },
        {
          label: "Total Precincts",
          value: total_precincts,
          note: isOrganizer ? "In your counties" : "In the district",
        },
        {
          label: "Precinct Coverage",
          value: formatPercent(percent(active_precincts, total_precincts) ?? 0),
          note: `${formatCount(active_precincts)} of ${formatCount(total_precincts)} active`,
        },
        {
          label: "Conversion Rate",
          value: formatPercent(conversionRate(summary)),
          note: `${formatCount(conversions)} of ${plural(total_contacts, "contact")} joined`,
        },
      ]}
    />
  );
}

/** The specification's figures, which follow the report on the Overview. */
export function CampaignFigures() {
  return (
    <>
      <h2 className="mt-4 font-display font-semibold text-xl">Activists and contacts</h2>
      <Answer query={useSummary()} failure="Failed to load the campaign's figures">
        {(summary) => <Counts {...summary} />}
      </Answer>
      <div className="grid grid-cols-1 gap-4 md:grid-cols-[18rem_1fr]">
        <WaitingCard />
        <SignupsCard />
      </div>
      <div className="grid grid-cols-1 items-start gap-4 md:grid-cols-2">
        <TopActivists />
        <TopPrecincts />
      </div>
    </>
  );
}
