import { type Map as MapLibre, Marker } from "maplibre-gl";
import { useEffect } from "react";
import type { LonLat } from "#domain/geo/geometry.ts";

export type Pin = { spot: LonLat; text: string; label: string; onChoose(): void };

const LOOK = `grid size-10 place-items-center rounded-full border-2 border-on-brand bg-brand
  font-bold font-sans text-base text-on-brand shadow-raised focus:z-1 focus:bg-accent
  focus:text-on-accent`;

/** Real buttons, for a few places that must be seen from far off and reached by keyboard. */
export function usePins(map: MapLibre | null, pins: Pin[] | undefined): void {
  useEffect(() => {
    if (!map || !pins) return;
    const markers = pins.map(({ spot, text, label, onChoose }) => {
      const element = Object.assign(document.createElement("button"), {
        type: "button",
        className: LOOK,
        textContent: text,
        onclick: onChoose,
      });
      element.setAttribute("aria-label", label);
      return new Marker({ element }).setLngLat(spot).addTo(map);
    });
    return () => {
      for (const marker of markers) marker.remove();
    };
  }, [map, pins]);
}
