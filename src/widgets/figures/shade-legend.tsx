import { type Band, formatPercent } from "#domain/figures/results.ts";
import { formatCount } from "#domain/formats/text.ts";

const DARKEST = 4;

/** With fewer bands than shades, the highest is still the darkest. */
const shadeOfBand = (band: number, bands: Band[]) => band && DARKEST - (bands.length - 1 - band);

export function shadeAmong(bands: Band[], value: number): number {
  return shadeOfBand(
    bands.findIndex(({ most }) => value <= most),
    bands,
  );
}

/** What a map's colors stand for. A `color` is the name of a token in ui/map.css, without `--map-`. */
export function MapLegend({ keys }: { keys: Array<{ color: string; words: string }> }) {
  return (
    <ul aria-label="Legend" className="flex flex-wrap gap-x-4 gap-y-1 py-2 font-bold text-sm">
      {keys.map(({ color, words }) => (
        <li key={color} className="flex items-center gap-1.5">
          <span
            className="size-4 rounded-sm border border-edge"
            style={{ background: `var(--map-${color})` }}
          />
          {words}
        </li>
      ))}
    </ul>
  );
}

function countsIn({ least, most }: Band): string {
  return least < most ? `${formatCount(least)}–${formatCount(most)}` : formatCount(most);
}

function sharesIn({ most }: Band): string {
  return most === 0 ? "0%" : `Up to ${formatPercent(most)}`;
}

export function ShadeLegend({ bands, isShare }: { bands: Band[]; isShare?: boolean }) {
  const keys = bands.map((band, at) => ({
    color: `shade-${shadeOfBand(at, bands)}`,
    words: isShare ? sharesIn(band) : countsIn(band),
  }));
  return <MapLegend keys={keys} />;
}
