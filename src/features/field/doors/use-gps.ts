import { useState } from "react";
import { formatDistance } from "#domain/doors/directions.ts";
import type { LonLat } from "#domain/geo/geometry.ts";
import { readGps } from "#widgets/geo/use-where-am-i.ts";
import { useWrite } from "#workspace/use-write.ts";

export type Gps = {
  /** Reads it once. Nothing watches the position, which would drain the battery. */
  ask(): void;
  isAsking: boolean;
  /** How good the last reading was, or why there was none. */
  note: string | null;
};

export function useGps(onFound: (spot: LonLat) => void): Gps {
  const { run, isBusy, error } = useWrite((cause) => (cause as Error).message);
  const [doubt, setDoubt] = useState<string | null>(null);

  async function find() {
    const { longitude, latitude, accuracy } = await readGps();
    setDoubt(`Your location is good to about ${formatDistance(accuracy)}.`);
    onFound([longitude, latitude]);
  }

  return {
    ask: () => void run(find),
    isAsking: isBusy,
    note: isBusy ? "Finding you..." : (error ?? doubt),
  };
}
