import { useQuery } from "@tanstack/react-query";
import { MapPinOff } from "lucide-react";
import { type ReactNode, useRef, useState } from "react";
import { Button } from "#ui/button.tsx";
import { Loading } from "#ui/loading.tsx";
import type { MapCanvasProps } from "./map-canvas.tsx";
import { MapCredit } from "./map-credit.tsx";
import { readPalette } from "./palette.ts";
import { type ShownMap, useGeography } from "./use-shown-map.ts";

type PrecinctMapProps = Omit<MapCanvasProps, "map" | "geography" | "overlay" | "onTrouble"> & {
  /** Null when the phone knows of no map, and undefined until it has looked. */
  map: ShownMap | null | undefined;
  /** Asks again which map there is. */
  onRetry(): unknown;
  /** Its height. */
  className: string;
  legend?: ReactNode;
  /** Laid over the map's foot, or under the notice that stands in for it. */
  children?: ReactNode;
};

/** MapLibre is most of the app's weight, so only a screen that shows a map loads it. */
async function loadCanvas() {
  // A label drawn before the font has come would keep the fallback's shapes.
  const font = document.fonts.load(`1em "${readPalette().font}"`).catch(() => undefined);
  const [module] = await Promise.all([import("./map-canvas.tsx"), font]);
  return module;
}

function NoMap({ onRetry }: { onRetry: (() => void) | null }) {
  return (
    <div role="status" className="flex flex-wrap items-center gap-3 rounded-card bg-sunken p-4">
      <MapPinOff />
      <p className="min-w-48 flex-1">
        {onRetry
          ? "The map is not on this phone, and could not be fetched."
          : "This browser cannot draw the map."}{" "}
        The rest of this page works without it.
      </p>
      {onRetry && <Button onClick={onRetry}>Try again</Button>}
    </div>
  );
}

/** The one map, with its loading and failing states and its credit. */
export function PrecinctMap(props: PrecinctMapProps) {
  const { map, onRetry, className, legend, children, ...canvas } = props;
  const geography = useGeography(map);
  const overlay = useRef<HTMLDivElement>(null);
  const code = useQuery({
    queryKey: ["map code"],
    queryFn: loadCanvas,
    staleTime: Infinity,
    networkMode: "always",
  });
  // Kept with the map that it befell, so that a finished download gets a fresh try.
  const attempt = `${map?.id} ${map?.isStored}`;
  const [trouble, setTrouble] = useState<{ kind: string; attempt: string } | null>(null);

  function retry() {
    setTrouble(null);
    void (map ? geography.refetch() : onRetry());
    void code.refetch();
  }

  if (map === null || geography.isError || code.isError || trouble?.attempt === attempt) {
    return (
      <div className="grid gap-3">
        <NoMap onRetry={trouble?.kind === "no-webgl" ? null : retry} />
        {children}
        {map && <MapCredit map={map} />}
      </div>
    );
  }

  return (
    <div className={`grid ${legend ? "" : "gap-2"}`}>
      <div
        className={`relative isolate grid overflow-hidden rounded-card border border-line
          bg-(--map-outside) ${className}`}
      >
        {map && code.data && geography.data ? (
          <code.data.MapCanvas
            {...canvas}
            map={map}
            geography={geography.data}
            overlay={overlay}
            onTrouble={(kind) => setTrouble({ kind, attempt })}
          />
        ) : (
          <Loading label="Loading map..." />
        )}
        <div
          ref={overlay}
          className="absolute inset-x-2 bottom-2 z-10 max-h-[calc(100%-1rem)] max-w-sm overflow-y-auto
            rounded-card shadow-raised empty:hidden"
        >
          {children}
        </div>
      </div>
      {legend}
      {map && <MapCredit map={map} />}
    </div>
  );
}
