import { buildingLine, type DoorAddress, type PlacedAddress, spotOf } from "./door.ts";
import { formatMiles } from "./route-words.ts";
import type { Travel } from "./turf.ts";

const FEET_PER_METRE = 3.281;

export function townLine({ city, zip_code }: DoorAddress): string {
  return `${city} ${zip_code}`.trim();
}

/** In feet while it is a short walk. */
export function formatDistance(metres: number): string {
  const feet = Math.max(10, Math.round((metres * FEET_PER_METRE) / 10) * 10);
  return feet < 1000 ? `${feet} ft` : formatMiles(metres);
}

/** A link that opens the phone's own maps app. It names a place, and never a person. */
export function directionsUrl(door: PlacedAddress, travel: Travel, userAgent: string): string {
  const spot = spotOf(door);
  const address = [buildingLine(door), townLine(door)].filter(Boolean).join(", ");
  return directionsTo(spot ? `${spot[1]},${spot[0]}` : address, travel, userAgent);
}

export function directionsTo(destination: string, travel: Travel, userAgent: string): string {
  const place = encodeURIComponent(destination);
  return /iPhone|iPad|Macintosh/.test(userAgent)
    ? `https://maps.apple.com/?daddr=${place}&dirflg=${travel === "walking" ? "w" : "d"}`
    : `https://www.google.com/maps/dir/?api=1&destination=${place}&travelmode=${travel}`;
}
