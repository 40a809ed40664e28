import type { Band } from "#domain/figures/results.ts";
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

export function ShadeLegend({ bands, unit = "" }: { bands: Band[]; unit?: string }) {
  return (
    <ul aria-label="Legend" className="flex flex-wrap gap-x-4 gap-y-1 py-2 font-bold text-sm">
      {bands.map(({ least, most }, band) => (
        <li key={most} className="flex items-center gap-1.5">
          <span
            className="size-4 rounded-sm border border-edge"
            style={{ background: `var(--map-shade-${shadeOfBand(band, bands)})` }}
          />
          {least < most && `${formatCount(least)}–`}
          {formatCount(most)}
          {unit}
        </li>
      ))}
    </ul>
  );
}
