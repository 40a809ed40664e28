import { type Map as MapLibre, type MapMouseEvent, Marker } from "maplibre-gl";
import {
  type RefObject,
  useEffect,
  useEffectEvent,
  useRef,
  useState,
  useSyncExternalStore,
} from "react";
import type { DistrictMap } from "#domain/geo/district-map.ts";
import type { Geography } from "#domain/geo/geography.ts";
import type { LonLat } from "#domain/geo/geometry.ts";
import type { ActivityStatus } from "#domain/precincts/precinct.ts";
import { precinctLabel } from "#domain/precincts/precinct.ts";
import { type Focus, look } from "./camera.ts";
import { createMap } from "./create-map.ts";
import { type Drawing, draw, readTap, type Tap } from "./door-layers.ts";
import { PRECINCT_FILL, PRECINCTS } from "./map-style.ts";
import { DARK_THEME, type MapColor, type Palette, readPalette } from "./palette.ts";
import { type Pin, usePins } from "./use-pins.ts";

/** What the map knows of a precinct besides its shape. */
export type MapPrecinct = {
  pctid_txt: string;
  name: string;
  county: string;
  activity?: ActivityStatus;
  /** From 0 to 4, in place of the colour of its activity. */
  shade?: number;
  /** In place of both. "outside" is for one that the map says nothing of. */
  color?: MapColor;
};

export type MapCanvasProps = {
  map: DistrictMap;
  geography: Geography;
  precincts: MapPrecinct[];
  focus: Focus;
  /** What lies over its foot, and must not hide what it moves to. */
  overlay: RefObject<HTMLElement | null>;
  selected: string | undefined;
  marker?: LonLat | undefined;
  pins?: Pin[];
  drawing?: Drawing;
  onTap?(tap: Tap): void;
  /** Without this the map is a picture in a page, and leaves one-finger scrolling to the page. */
  onSelect?(pctid: string | undefined): void;
  /** Leaves scrolling to the page even though precincts can be tapped. */
  isInScrollingPage?: boolean;
  /** For a second map on a page, since screen readers call each one "Map". */
  label?: string;
  onTrouble(trouble: "no-webgl" | "no-tiles"): void;
};

type Hover = { pctid: string; x: number; y: number };

function useIsDark(): boolean {
  const subscribe = (notify: () => void) => {
    const query = matchMedia(DARK_THEME);
    query.addEventListener("change", notify);
    return () => query.removeEventListener("change", notify);
  };
  return useSyncExternalStore(subscribe, () => matchMedia(DARK_THEME).matches);
}

function useFlag(drawn: MapLibre | null, id: string | undefined, flag: string): void {
  useEffect(() => {
    if (!drawn || !id) return;
    drawn.setFeatureState({ ...PRECINCTS, id }, { [flag]: true });
    // By then the map may have been removed, and its style with it.
    return () =>
      void (drawn.style && drawn.setFeatureState({ ...PRECINCTS, id }, { [flag]: false }));
  }, [drawn, id, flag]);
}

function precinctUnder({ target, point }: MapMouseEvent): string | undefined {
  return target.queryRenderedFeatures(point, { layers: [PRECINCT_FILL] })[0]?.properties.pctid_txt;
}

export function MapCanvas(props: MapCanvasProps) {
  const { precincts, focus, selected, marker, drawing, label } = props;
  const container = useRef<HTMLDivElement>(null);
  const [drawn, setDrawn] = useState<MapLibre | null>(null);
  const [hover, setHover] = useState<Hover | null>(null);
  const theme = useIsDark() ? "dark" : "light";

  const select = useEffectEvent((event: MapMouseEvent) => {
    props.onSelect?.(precinctUnder(event));
    if (drawing) props.onTap?.(readTap(event, drawing));
  });
  const report = useEffectEvent(props.onTrouble);
  const moveTo = useEffectEvent((map: MapLibre, to: Focus) => {
    // On a wide map the card is in a corner, and hides little, unless that little is a door.
    const { offsetWidth = 0, offsetHeight = 0 } = props.overlay.current ?? {};
    const { clientWidth, clientHeight } = map.getContainer();
    const isInTheWay = to.on === "doors" || offsetWidth > clientWidth * 0.7;
    const covered = isInTheWay ? Math.min(offsetHeight, clientHeight * 0.6) : 0;
    look(map, to, { district: props.map.bounds, geography: props.geography, covered });
  });
  const create = useEffectEvent(() =>
    createMap(container.current as HTMLElement, {
      map: props.map,
      palette: readPalette(),
      isInScrollingPage: props.isInScrollingPage ?? !props.onSelect,
    }),
  );

  // A new theme or archive is a new map.
  useEffect(() => {
    let map: MapLibre;
    try {
      map = create();
    } catch {
      return report("no-webgl");
    }
    map.on("style.load", () => setDrawn(map));
    // The base map is left out with no signal, and that is no fault.
    map.on("error", (event) => {
      if ("sourceId" in event && event.sourceId === PRECINCTS.source) report("no-tiles");
    });
    return () => {
      setDrawn(null);
      map.remove();
    };
  }, [theme, props.map.id]);

  useEffect(() => {
    drawn?.on("click", select);
    drawn?.on("mouseout", () => setHover(null));
    drawn?.on("movestart", () => setHover(null));
    drawn?.on("mousemove", (event) => {
      // A tap is followed by a made-up mouse move, and nothing would take its label away.
      const pctid = matchMedia("(hover: hover)").matches && precinctUnder(event);
      setHover(pctid ? { pctid, x: event.point.x, y: event.point.y } : null);
    });
  }, [drawn]);

  useEffect(() => {
    if (label) drawn?.getCanvas().setAttribute("aria-label", label);
  }, [drawn, label]);

  useEffect(() => void (drawn && moveTo(drawn, focus)), [drawn, focus]);

  useEffect(() => {
    const palette = readPalette();
    for (const { pctid_txt: id, activity = "inactive", shade, color } of precincts) {
      const token = shade === undefined ? activity : (`shade-${shade}` as keyof Palette);
      drawn?.setFeatureState({ ...PRECINCTS, id }, { colour: palette[color ?? token] });
    }
  }, [drawn, precincts]);

  useEffect(() => {
    if (!drawn || !marker) return;
    const pin = new Marker({ color: readPalette().selected }).setLngLat(marker).addTo(drawn);
    return () => void pin.remove();
  }, [drawn, marker]);

  useEffect(() => void (drawn && drawing && draw(drawn, drawing, readPalette())), [drawn, drawing]);

  usePins(drawn, props.pins);
  useFlag(drawn, selected, "isSelected");
  useFlag(drawn, drawing ? undefined : hover?.pctid, "isHovered");
  const hovered = hover && precincts.find(({ pctid_txt }) => pctid_txt === hover.pctid);

  return (
    <>
      <div ref={container} className="size-full" />
      {hovered && (
        <p
          role="tooltip"
          style={{ left: hover.x, top: hover.y }}
          className="pointer-events-none absolute w-max max-w-64 -translate-x-1/2 -translate-y-[130%]
            rounded-lg bg-ink px-2.5 py-1 font-bold text-page text-sm"
        >
          {precinctLabel(hovered)}
        </p>
      )}
    </>
  );
}
