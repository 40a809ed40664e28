import { plural } from "#domain/formats/text.ts";
import type { Goals } from "#domain/report/goals.ts";
import { Card } from "#ui/card.tsx";
import { Stats } from "#widgets/figures/stats.tsx";

/** What an organizer sees of the win number. */
export function OwnShareCard({ goals: { win_number, shares } }: { goals: Goals }) {
  return (
    <Card title="Your share of the win number">
      {win_number === null ? (
        <p className="text-muted">Staff have not given your counties a share yet.</p>
      ) : (
        <>
          <p className="mb-3">{plural(win_number, "supporter")} to identify by election day.</p>
          <Stats
            className="grid-cols-2 md:grid-cols-4"
            stats={shares.map(({ county, share }) => ({ label: `${county} County`, value: share }))}
          />
        </>
      )}
    </Card>
  );
}
