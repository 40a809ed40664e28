import { MEASURE_WORDS } from "#domain/report/measures.ts";
import type { View } from "#domain/report/view.ts";
import { datesInWords } from "#domain/report/wording.ts";
import { Card } from "#ui/card.tsx";
import { WhenNear } from "#ui/when-near.tsx";
import { Answer } from "#widgets/staff/answer.tsx";
import { PaceMap } from "./pace-map.tsx";
import type { CountyPaces } from "./use-county-paces.ts";
import { WorkMap } from "./work-map.tsx";

export function BehindCard({ query, paces, view }: CountyPaces & { view: View }) {
  return (
    <Card title="Where we are behind">
      <p className="-mt-1 mb-3 text-muted">
        Supporters identified by election day at each county’s present pace, against its share.
      </p>
      <Answer query={query} failure="Failed to load the counties' pace">
        {() => paces && <PaceMap {...{ paces, view }} />}
      </Answer>
    </Card>
  );
}

export function WorkCard({ view }: { view: View }) {
  return (
    <Card title={`${MEASURE_WORDS[view.measure].label} by precinct`}>
      <p className="-mt-1 mb-3 text-muted">
        {datesInWords(view.dates)}. The table above has the same figures, under Precinct.
      </p>
      <WhenNear className="h-96 md:h-112">
        <WorkMap key={JSON.stringify(view.part)} view={view} />
      </WhenNear>
    </Card>
  );
}
