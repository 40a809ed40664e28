import { DoorOpen, Download } from "lucide-react";
import { useState } from "react";
import {
  addUpDoors,
  contactRate,
  type PrecinctFigures,
  sum,
  supportRate,
} from "#domain/doors/figures.ts";
import { SUPPORT_LABELS } from "#domain/doors/visit.ts";
import { formatPercent } from "#domain/figures/results.ts";
import { plural } from "#domain/formats/text.ts";
import { Button } from "#ui/button.tsx";
import { Card } from "#ui/card.tsx";
import { ChoiceField } from "#ui/choice-field.tsx";
import { EmptyState } from "#ui/empty-state.tsx";
import { Stats } from "#widgets/figures/stats.tsx";
import { TallyBars } from "#widgets/figures/tally-bars.tsx";
import { QueryError } from "#widgets/forms/query-error.tsx";
import { Answer } from "#widgets/staff/answer.tsx";
import { ExportDialog } from "#widgets/staff/export-dialog.tsx";
import { StaffPage } from "#widgets/staff/staff-page.tsx";
import { useCan, useCanOnOwnGround } from "#workspace/use-can.ts";
import { useDoorResults, useWalkedRounds } from "./calls.ts";
import { PrecinctResults } from "./precinct-results.tsx";
import { VanDialog } from "./van-dialog.tsx";
import { visitsFile } from "./visits-file.ts";

function Figures({ precincts }: { precincts: PrecinctFigures[] }) {
  if (precincts.length === 0) {
    return (
      <EmptyState icon={DoorOpen} title="No door has been knocked yet">
        Results appear here as volunteers’ phones sync.
      </EmptyState>
    );
  }
  const whole = addUpDoors(precincts);
  const stats = [
    { label: "Doors knocked", value: whole.knocked, note: "With any result" },
    { label: "Doors canvassed", value: whole.canvassed, note: "With a conversation" },
    { label: "Contact rate", value: formatPercent(contactRate(whole)), note: "Of doors knocked" },
    {
      label: "Supporting",
      value: formatPercent(supportRate(whole)),
      note: `1 or 2, of ${plural(sum(whole.support), "person", "people")}`,
    },
  ];
  return (
    <>
      <div className="grid grid-cols-1 gap-4 md:grid-cols-2">
        <Stats stats={stats} className="grid-cols-2" />
        <Card title="Support">
          <TallyBars
            label="Support"
            counts={Object.entries(SUPPORT_LABELS).map(([level, label], index) => [
              `${level} · ${label}`,
              whole.support[index],
            ])}
          />
        </Card>
      </div>
      <Card title="By precinct">
        <PrecinctResults precincts={precincts} />
      </Card>
    </>
  );
}

export function DoorResultsPage() {
  const [chosen, setChosen] = useState("");
  const [exporting, setExporting] = useState<"visits" | "van" | null>(null);
  const canExport = useCanOnOwnGround("people.export");
  const exportsForVan = useCan("people.export");
  const round = chosen || undefined;
  const rounds = useWalkedRounds();
  const results = useDoorResults(chosen);
  const names = Object.fromEntries((rounds.data ?? []).map(({ id, name }) => [id, name]));

  return (
    <StaffPage
      title="Door results"
      about="A door or a person counts once, however many volunteers came."
      actions={
        <>
          <ChoiceField
            label="Round"
            className="min-w-0 basis-40 *:[label]:sr-only md:basis-auto md:w-64"
            choices={{ "": "All rounds", ...names }}
            value={chosen}
            onChange={setChosen}
          />
          {canExport && (
            <Button
              variant="primary"
              disabled={results.data?.length === 0}
              onClick={() => setExporting("visits")}
            >
              <Download className="size-5" />
              Export CSV
            </Button>
          )}
          {exportsForVan && (
            <Button onClick={() => setExporting("van")}>
              <Download className="size-5" />
              Export for VAN
            </Button>
          )}
        </>
      }
    >
      {!results.error && <QueryError title="Failed to load the rounds" query={rounds} />}
      <Answer query={results} failure="Failed to load the results">
        {(precincts) => <Figures precincts={precincts} />}
      </Answer>
      {exporting === "van" && <VanDialog onClose={() => setExporting(null)} />}
      {exporting === "visits" && (
        <ExportDialog
          title="Export visits"
          description={`One CSV file, for ${round ? `“${names[round]}”` : "all rounds"}.`}
          file={visitsFile(round)}
          onClose={() => setExporting(null)}
        >
          Each visit has a line for each person, which starts with their REGN_NUM and VAN id.
        </ExportDialog>
      )}
    </StaffPage>
  );
}
