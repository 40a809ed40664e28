import { talliesOf } from "#domain/lists/breakdown.ts";
import { Card } from "#ui/card.tsx";
import { TallyBars } from "#widgets/figures/tally-bars.tsx";
import { Answer } from "#widgets/staff/answer.tsx";
import { type Question, useBreakdown } from "./calls.ts";
import { useCatalog } from "./catalog.tsx";

export function ListBreakdown({ question }: { question: Question }) {
  const query = useBreakdown(question);
  const { precincts } = useCatalog().choices;
  return (
    <Card title="Breakdown">
      <Answer query={query} failure="Failed to load the breakdown">
        {(breakdown) => (
          <div
            aria-busy={query.isPlaceholderData}
            className="grid grid-cols-1 gap-x-10 gap-y-5 aria-busy:opacity-60 sm:grid-cols-2 lg:grid-cols-3"
          >
            {talliesOf(breakdown, precincts).map(([title, tally]) => (
              <div key={title}>
                <h3 className="mb-1 font-bold text-muted text-sm">{title}</h3>
                <TallyBars label={title} counts={tally} />
              </div>
            ))}
          </div>
        )}
      </Answer>
    </Card>
  );
}
