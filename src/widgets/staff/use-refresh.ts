import type { UseQueryResult } from "@tanstack/react-query";
import { useEffect } from "react";

const LOOK_EVERY_MS = 3000;

/** Keeps a list up to date while something on it is still on its way. */
export function useRefresh(
  { refetch }: UseQueryResult,
  isChanging: boolean,
  everyMs = LOOK_EVERY_MS,
): void {
  useEffect(() => {
    if (!isChanging) return;
    const look = () => document.hidden || refetch({ cancelRefetch: false });
    const timer = setInterval(look, everyMs);
    return () => clearInterval(timer);
  }, [refetch, isChanging, everyMs]);
}
