import { Link } from "react-router-dom";
import { formatCount } from "#domain/formats/text.ts";
import type { Precinct } from "#domain/precincts/precinct.ts";
import { STANDINGS, standingOf } from "#domain/report/outlook.ts";
import type { CountyPace } from "#domain/report/pace.ts";
import { narrowedTo, type View, viewPath } from "#domain/report/view.ts";
import { Button } from "#ui/button.tsx";
import { WhenNear } from "#ui/when-near.tsx";
import { MapLegend } from "#widgets/figures/shade-legend.tsx";
import { useShowMore } from "#widgets/figures/use-show-more.tsx";
import { useOwnCounties } from "#workspace/use-can.ts";
import { FigureLink } from "./figure-link.tsx";
import { type Paint, ReportMap } from "./report-map.tsx";

const LEGEND = [
  ...Object.entries(STANDINGS).map(([standing, words]) => ({ color: `pace-${standing}`, words })),
  { color: "inactive", words: "No share set" },
];

const shortfallOf = ({ shortBy }: CountyPace) =>
  shortBy > 0 ? `${formatCount(shortBy)} short` : "On pace";

function Progress({ county, soFar, endsAt, goal }: CountyPace) {
  return (
    <>
      <FigureLink
        count={soFar}
        measure="supporters"
        scope={{ county }}
        of={`${county} County so far`}
      />{" "}
      so far, heading for {formatCount(endsAt)}. Its share is {formatCount(goal)}.
    </>
  );
}

const countyPath = (view: View, id: string) => viewPath(narrowedTo(view, "county", { id }));

/** The map's facts in words, the furthest behind first. */
export function CountyPaces({ paces, view }: { paces: CountyPace[]; view: View }) {
  return paces.map((pace) => (
    <li key={pace.county} className="break-inside-avoid border-line border-b py-2 last:border-0">
      <p className="flex items-center gap-2 font-bold">
        <span
          className="size-4 shrink-0 rounded-sm border border-edge print:hidden"
          style={{ background: `var(--map-pace-${standingOf(pace)})` }}
        />
        <Link to={countyPath(view, pace.county)} className="mr-auto hover:underline">
          {pace.county} County
        </Link>{" "}
        <span className={pace.shortBy > 0 ? "text-alert" : "text-good"}>{shortfallOf(pace)}</span>
      </p>
      <p className="mt-1 pl-6 text-muted text-sm print:m-0 print:p-0">
        <Progress {...pace} />
      </p>
    </li>
  ));
}

type PaceMapProps = { paces: CountyPace[]; view: View };

/** Each county, by where its pace ends against its share of the win number. */
export function PaceMap({ paces, view }: PaceMapProps) {
  const { shown, showMore } = useShowMore(paces, 6, 100);
  const own = useOwnCounties();
  const paint: Paint = ({ county }) => {
    if (own && !own.includes(county)) return null;
    const pace = paces.find((one) => one.county === county);
    return pace ? { color: `pace-${standingOf(pace)}` } : {};
  };

  function describe({ county }: Precinct) {
    const pace = paces.find((one) => one.county === county);
    return (
      <>
        <p role="status">
          <strong className="block">
            {county} County: {pace ? shortfallOf(pace) : "No share set"}
          </strong>
          {pace && <Progress {...pace} />}
        </p>
        <Button asChild>
          <Link to={countyPath(view, county)}>Open its report</Link>
        </Button>
      </>
    );
  }

  return (
    <div className="grid grid-cols-1 items-start gap-x-6 gap-y-2 md:grid-cols-[3fr_2fr]">
      <WhenNear className="h-96 md:h-112">
        <ReportMap paint={paint} legend={<MapLegend keys={LEGEND} />}>
          {describe}
        </ReportMap>
      </WhenNear>
      <div>
        <ol aria-label="Counties, the furthest behind first">
          <CountyPaces paces={shown} view={view} />
        </ol>
        {showMore}
      </div>
    </div>
  );
}
