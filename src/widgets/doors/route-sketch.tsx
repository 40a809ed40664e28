import type { SketchedStop } from "#domain/doors/walk-sheet.ts";
import type { LonLat } from "#domain/geo/geometry.ts";
import { gapBetween, type Point, planeAround } from "#domain/roads/road.ts";

/** In printer's points. */
const FRAME = { width: 340, height: 230, margin: 18 };
const RADIUS = 5.5;

type Mark = Point & { number: number };

/** With north at the top. */
function fitting(spots: LonLat[]): (spot: LonLat) => Point {
  const plane = planeAround(spots[0] ?? [0, 0]);
  const points = spots.map(plane.pointAt);
  const extentOf = (axis: "x" | "y") => {
    const values = points.map((point) => point[axis]);
    const [least, most] = [Math.min(...values), Math.max(...values)];
    return { middle: (least + most) / 2, size: Math.max(most - least, 1) };
  };
  const [across, up] = [extentOf("x"), extentOf("y")];
  const { width, height, margin } = FRAME;
  const scale = Math.min((width - 2 * margin) / across.size, (height - 2 * margin) / up.size);
  return (spot) => {
    const { x, y } = plane.pointAt(spot);
    return { x: width / 2 + (x - across.middle) * scale, y: height / 2 - (y - up.middle) * scale };
  };
}

/** As many as can be read, beginning with the first. */
function withRoom(marks: Mark[]): Mark[] {
  const kept: Mark[] = [];
  for (const mark of marks) {
    if (kept.every((other) => gapBetween(mark, other) > 2 * RADIUS)) kept.push(mark);
  }
  return kept;
}

/** The route on paper, with its stops numbered as in the list. */
export function RouteSketch({ line, stops }: { line: LonLat[]; stops: SketchedStop[] }) {
  const pointAt = fitting([...line, ...stops.map(({ spot }) => spot)]);
  const marks = stops.map(({ number, spot }) => ({ ...pointAt(spot), number }));
  const first = stops[0]?.number;
  return (
    <figure className="my-2 shrink-0 border border-[black]" style={{ width: `${FRAME.width}pt` }}>
      <svg
        role="img"
        aria-label="The route"
        viewBox={`0 0 ${FRAME.width} ${FRAME.height}`}
        fontSize={6.5}
        textAnchor="middle"
      >
        <polyline
          points={line
            .map(pointAt)
            .map(({ x, y }) => `${x},${y}`)
            .join(" ")}
          fill="none"
          stroke="gray"
          strokeWidth={2.5}
          strokeLinejoin="round"
        />
        {marks.map(({ x, y, number }) => (
          <circle key={number} cx={x} cy={y} r={1.5} />
        ))}
        {withRoom(marks).map(({ x, y, number }) => (
          <g key={number} transform={`translate(${x} ${y})`}>
            <circle
              r={RADIUS}
              fill={number === first ? "black" : "white"}
              stroke="black"
              strokeWidth={0.5}
            />
            <text y={2.3} fill={number === first ? "white" : "black"}>
              {number}
            </text>
          </g>
        ))}
      </svg>
      <figcaption className="px-1.5 pb-1 text-[8pt]">
        North is up. {first && `Start at ${first}.`}
      </figcaption>
    </figure>
  );
}
