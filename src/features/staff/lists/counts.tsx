import { LoaderCircle } from "lucide-react";
import { plural } from "#domain/formats/text.ts";
import { StickyBar } from "#ui/sticky-bar.tsx";
import { Stats } from "#widgets/figures/stats.tsx";
import { QueryError } from "#widgets/forms/query-error.tsx";
import type { LiveCounts } from "./use-live-counts.ts";

function inWords({ query: { data, isError }, isStale }: LiveCounts): string {
  if (isStale) return "Counting...";
  if (isError || !data) return "Not counted";
  const { people, doors, phones } = data;
  if (people === 0) return "Nobody matches";
  return `${plural(people, "person", "people")}, ${plural(doors, "door")}, ${plural(phones, "phone")}`;
}

export function CountsRow(live: LiveCounts) {
  const { query, isStale } = live;
  const counts = query.isError ? undefined : query.data;
  const stats = [
    { label: "People", value: counts?.people ?? "–" },
    { label: "Doors", value: counts?.doors ?? "–" },
    { label: "Phones", value: counts?.phones ?? "–" },
  ];
  return (
    <section aria-label="Counts" className="relative grid grid-cols-1 gap-2">
      <p role="status" className="sr-only">
        {inWords(live)}
      </p>
      <Stats
        stats={stats}
        className={`grid-cols-3 tabular-nums *:px-3! [&_dd]:text-2xl ${isStale ? "[&_dd]:opacity-60" : ""}`}
      />
      {isStale && (
        <LoaderCircle className="absolute top-2 right-2 size-4 animate-spin text-muted" />
      )}
      <QueryError title="Failed to count" query={query} />
    </section>
  );
}

/** On a narrow screen the counts are below the conditions, and out of sight. */
export function CountsBar(live: LiveCounts) {
  return (
    <StickyBar className="lg:hidden">
      <p aria-hidden className="py-1.5 pr-2.5 text-center font-bold tabular-nums">
        {inWords(live)}
      </p>
    </StickyBar>
  );
}
