/** Looks differ in shape, so that none depends on color, on screen or on paper. */
const STROKES = {
  line: { className: "stroke-action", strokeWidth: 3 },
  forecast: { className: "stroke-action", strokeWidth: 3, strokeDasharray: "0.1 7" },
  goal: { className: "stroke-chart-goal", strokeWidth: 2, strokeDasharray: "7 6" },
};

export type Series = {
  name: string;
  look: "bars" | keyof typeof STROKES;
  /** One for each of the chart's labels. Null where the series has nothing to say. */
  values: Array<number | null>;
};

export type ChartProps = {
  /** What the chart shows, in a sentence. */
  summary: string;
  /** What each label is, such as "Day". */
  across: string;
  /** At even steps, and each one different. */
  labels: string[];
  series: Series[];
  /** The address that each figure of the first series opens. */
  paths?: string[];
};

/** The drawing is one unit wide for each value, and this many high. */
export const HEIGHT = 100;

/** So that one door beside a thousand is still seen. */
const LEAST_BAR = 1.2;

function Stroke({ look, path }: { look: keyof typeof STROKES; path: string }) {
  return (
    <path
      d={path}
      fill="none"
      strokeLinecap="round"
      strokeLinejoin="round"
      vectorEffect="non-scaling-stroke"
      {...STROKES[look]}
    />
  );
}

/** `top` is the value at the top of the drawing. */
export function SeriesShape({ look, values, top }: Series & { top: number }) {
  const points = values.flatMap((value, at) =>
    value === null ? [] : [{ at, height: (HEIGHT * value) / top }],
  );
  if (look === "bars") {
    const bars = points
      .filter(({ height }) => height > 0)
      .map(
        ({ at, height }) => `M${at + 0.14} ${HEIGHT}v${-Math.max(height, LEAST_BAR)}h.72V${HEIGHT}`,
      );
    return <path d={bars.join("")} className="fill-action" />;
  }
  const steps = points.map(({ at, height }, place) => {
    const move = points[place - 1]?.at === at - 1 ? "L" : "M";
    // A goal spans its whole day or week. A step of no length draws a lone point as a dot.
    const [start, length] = look === "goal" ? [at, 1] : [at + 0.5, 0];
    return `${move}${start} ${HEIGHT - height}h${length}`;
  });
  return <Stroke look={look} path={steps.join("")} />;
}

export function SeriesKey({ look }: Pick<Series, "look">) {
  return (
    <svg aria-hidden width={24} height={12}>
      {look === "bars" ? (
        <path d="M6 0h12v12H6" className="fill-action" />
      ) : (
        <Stroke look={look} path="M2 6h21.5" />
      )}
    </svg>
  );
}
