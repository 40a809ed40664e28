import { useQueryClient } from "@tanstack/react-query";
import { useState } from "react";
import type { LonLat } from "#domain/geo/geometry.ts";
import type { Precinct } from "#domain/precincts/precinct.ts";
import { useWorkspace } from "#workspace/workspace.ts";
import { geographyQuery, useShownMap } from "./use-shown-map.ts";

/** A phone that claims to be exact can still be this far out, and so can a boundary. */
const LEAST_DOUBT_METRES = 100;
const MOST_OTHERS = 4;
const GPS_TIMEOUT_MS = 20_000;

export type Whereabouts = {
  point: LonLat;
  accuracyMetres: number;
  /** Null outside the district. */
  here: Precinct | null;
  /** The precincts that are within the doubt, nearest first. */
  others: Precinct[];
};

export type WhereAmI = {
  ask(): Promise<Whereabouts | null>;
  isAsking: boolean;
  /** Why the last try gave nothing. */
  problem: string | null;
};

const DENIED =
  "This site is not allowed to use your location. The browser's settings can allow it.";
const NO_FIX = "This phone could not find its location. Try again outdoors.";
const NO_MAP = "The map is not on this phone yet, so it cannot tell the precinct.";

export function readGps(): Promise<GeolocationCoordinates> {
  return new Promise((resolve, reject) =>
    navigator.geolocation.getCurrentPosition(
      ({ coords }) => resolve(coords),
      (error) => reject(new Error(error.code === error.PERMISSION_DENIED ? DENIED : NO_FIX)),
      { enableHighAccuracy: true, timeout: GPS_TIMEOUT_MS },
    ),
  );
}

/** Reads the GPS once, and only when asked. The position never leaves the phone. */
export function useWhereAmI(): WhereAmI {
  const { db } = useWorkspace();
  const map = useShownMap();
  const queryClient = useQueryClient();
  const [isAsking, setIsAsking] = useState(false);
  const [problem, setProblem] = useState<string | null>(null);

  async function find(): Promise<Whereabouts> {
    const [{ longitude, latitude, accuracy }, { locator }] = await Promise.all([
      readGps(),
      queryClient.fetchQuery(geographyQuery(map)).catch(() => Promise.reject(new Error(NO_MAP))),
    ]);
    const point: LonLat = [longitude, latitude];
    const hereId = locator.locate(point);
    const nearIds = locator.near(point, Math.max(accuracy, LEAST_DOUBT_METRES));
    const byId = (pctid_txt: string) => db.precincts.get({ pctid_txt });

    const here = hereId === null ? null : await byId(hereId);
    // The phone still has the old boundaries, and they name a precinct that has been replaced.
    if (here === undefined) throw new Error(NO_MAP);
    const others = await Promise.all(nearIds.slice(0, MOST_OTHERS).map(byId));
    return { point, accuracyMetres: accuracy, here, others: others.filter((other) => !!other) };
  }

  return {
    isAsking,
    problem,
    async ask() {
      setIsAsking(true);
      setProblem(null);
      try {
        return await find();
      } catch (error) {
        setProblem((error as Error).message);
        return null;
      } finally {
        setIsAsking(false);
      }
    },
  };
}
