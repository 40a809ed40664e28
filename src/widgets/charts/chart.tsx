import { type PointerEvent, type ReactNode, useState } from "react";
import { marksUpTo } from "#domain/figures/scale.ts";
import { formatCount } from "#domain/formats/text.ts";
import { ChartFigures } from "./chart-figures.tsx";
import { type ChartProps, HEIGHT, type Series, SeriesKey, SeriesShape } from "./series.tsx";

/** The legend, which gives the figures of the place that is pointed at. */
function Keys({ series, at, label }: { series: Series[]; at: number; label: ReactNode }) {
  return (
    <p aria-hidden className="flex min-h-6 flex-wrap items-center gap-x-4 text-muted text-sm">
      {series.map(({ name, look, values }) => (
        <span key={name} className="flex items-center gap-1.5">
          <SeriesKey look={look} />
          {name}
          {typeof values[at] === "number" && (
            <strong className="text-ink tabular-nums">{formatCount(values[at])}</strong>
          )}
        </span>
      ))}
      <strong className="text-ink">{label}</strong>
    </p>
  );
}

/** The first, the middle and the last label, each under its own place if it fits there. */
function Axis({ labels }: { labels: string[] }) {
  const middle = Math.floor(labels.length / 2);
  const end = { minWidth: `${100 / labels.length}%` };
  return (
    <p className="relative col-start-2 mt-1 flex justify-between gap-2 text-center">
      <span style={end}>{labels[0]}</span>
      {labels.length > 2 && (
        <span
          className="absolute -translate-x-1/2 whitespace-nowrap max-lg:hidden"
          style={{ left: `${(100 * (middle + 0.5)) / labels.length}%` }}
        >
          {labels[middle]}
        </span>
      )}
      {labels.length > 1 && <span style={end}>{labels.at(-1)}</span>}
    </p>
  );
}

/** The one chart. Its words are HTML around a drawing that stretches, so they are legible at any width. */
export function Chart(chart: ChartProps) {
  const { summary, labels, series } = chart;
  const [pointed, point] = useState(-1);
  const marks = marksUpTo(Math.max(0, ...series.flatMap(({ values }) => values.map(Number))));
  const top = Math.max(...marks);

  function follow({ clientX, currentTarget }: PointerEvent) {
    const { left, width } = currentTarget.getBoundingClientRect();
    point(Math.floor((labels.length * (clientX - left)) / width));
  }

  return (
    <figure className="break-inside-avoid">
      <figcaption className="font-bold">{summary}</figcaption>
      <div aria-hidden className="mt-4 mb-2 grid grid-cols-[auto_1fr] gap-x-2 text-muted text-sm">
        <div className="flex flex-col-reverse items-end justify-between tabular-nums wrap-normal">
          {marks.map((mark) => (
            <span key={mark} className="leading-0">
              {formatCount(mark)}
            </span>
          ))}
        </div>
        <svg
          aria-hidden
          viewBox={`0 0 ${labels.length} ${HEIGHT}`}
          preserveAspectRatio="none"
          className="h-40 w-full touch-pan-y overflow-visible print:h-28"
          onPointerDown={follow}
          onPointerMove={follow}
          onPointerLeave={({ pointerType }) => pointerType === "mouse" && point(-1)}
        >
          {labels[pointed] && <rect x={pointed} width={1} height={HEIGHT} className="fill-line" />}
          {marks.map((mark) => (
            <path
              key={mark}
              d={`M0 ${HEIGHT * (1 - mark / top)}h${labels.length}`}
              vectorEffect="non-scaling-stroke"
              className={mark === 0 ? "stroke-edge" : "stroke-line"}
            />
          ))}
          {series.map((one) => (
            <SeriesShape key={one.name} {...one} top={top} />
          ))}
        </svg>
        <Axis labels={labels} />
      </div>
      <Keys series={series} at={pointed} label={labels[pointed]} />
      <ChartFigures {...chart} />
    </figure>
  );
}
