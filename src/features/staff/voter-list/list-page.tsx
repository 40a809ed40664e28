import { formatCount } from "#domain/formats/text.ts";
import type { ListSummary } from "#domain/voters/list-summary.ts";
import { type Stat, Stats } from "#widgets/figures/stats.tsx";
import { Answer } from "#widgets/staff/answer.tsx";
import { StaffPage } from "#widgets/staff/staff-page.tsx";
import { useListSummary } from "./calls.ts";
import { IdFilesCard } from "./id-files-card.tsx";
import { ImportCard } from "./import-card.tsx";
import { LabelsCard } from "./labels-card.tsx";
import { LeavingCard } from "./leaving-card.tsx";
import { PastImportsCard } from "./past-imports-card.tsx";

function statsOf(list: ListSummary): Stat[] {
  const notFound = `The geocoder could not find ${formatCount(list.not_found)}`;
  return [
    {
      label: "Voters",
      value: list.voters,
      note: `${formatCount(list.voted)} marked as having voted`,
    },
    { label: "Doors", value: list.doors, note: "Each unit is one" },
    {
      label: "Doors with no coordinates",
      value: list.without_position,
      note: list.not_found > 0 ? notFound : "Walked by street and number",
    },
    {
      label: "Doors with no precinct",
      value: list.without_precinct,
      note: "Left out of every turf",
    },
  ];
}

export function VoterListPage() {
  const summary = useListSummary();
  return (
    <StaffPage title="Voter list" about="Who lives behind each door. Turf is cut from it.">
      <Answer query={summary} failure="Failed to load the list">
        {(list) => <Stats stats={statsOf(list)} className="grid-cols-2 lg:grid-cols-4" />}
      </Answer>
      <ImportCard />
      {/* Each would fail for the same cause, and say so again. */}
      {!summary.isLoadingError && (
        <>
          <LeavingCard />
          <LabelsCard />
          <IdFilesCard />
          <PastImportsCard />
        </>
      )}
    </StaffPage>
  );
}
