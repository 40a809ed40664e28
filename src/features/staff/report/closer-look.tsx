import type { UseQueryResult } from "@tanstack/react-query";
import type { ReactNode } from "react";
import type { Goals } from "#domain/report/goals.ts";
import { MEASURE_WORDS, MEASURES, type Measure } from "#domain/report/measures.ts";
import type { Cut } from "#domain/report/report.ts";
import type { View } from "#domain/report/view.ts";
import { CUT_LABELS } from "#domain/report/wording.ts";
import { Card } from "#ui/card.tsx";
import { ChoiceField } from "#ui/choice-field.tsx";
import { Tabs } from "#ui/tabs.tsx";
import { Answer } from "#widgets/staff/answer.tsx";
import type { ScopedCut } from "./calls.ts";
import { CutTable } from "./cut-table.tsx";
import { DatesField } from "./dates-field.tsx";

const MEASURE_LABELS = Object.fromEntries(MEASURES.map((one) => [one, MEASURE_WORDS[one].label]));

type CloserLookProps = {
  view: View;
  onChange(changes: Partial<View>): void;
  today: string;
  by: Cut;
  cut: UseQueryResult<ScopedCut>;
  goals: Goals | undefined;
  chart: ReactNode;
};

/** The part of the report that heeds the chosen days. */
export function CloserLook({ view, onChange, today, by, cut, goals, chart }: CloserLookProps) {
  return (
    <Card title="A closer look">
      <div className="mb-4 grid grid-cols-2 gap-3 large-text:grid-cols-1 md:max-w-2xl">
        <DatesField today={today} dates={view.dates} onChange={(dates) => onChange({ dates })} />
        <ChoiceField
          label="Measure"
          choices={MEASURE_LABELS}
          value={view.measure}
          onChange={(measure) => onChange({ measure: measure as Measure })}
        />
      </div>
      <div className="mb-4">{chart}</div>
      <Tabs tabs={CUT_LABELS} current={by} onChange={(next) => onChange({ by: next })}>
        <div aria-busy={cut.isPlaceholderData} className="aria-busy:opacity-60">
          <Answer query={cut} failure={`Failed to load the figures by ${by}`}>
            {(answer) => <CutTable cut={answer} {...{ goals, view }} />}
          </Answer>
        </div>
      </Tabs>
    </Card>
  );
}
