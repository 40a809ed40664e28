import { useLocation } from "react-router-dom";
import { z } from "zod";

export const RESULTS_PATH = "/admin/people";

const stateSchema = z.object({ search: z.string() }).catch({ search: "" });

/** It is kept in the history's state, for Back and a reload. An address would be copied, logged and synced. */
export function useKeptSearch(): string {
  return stateSchema.parse(useLocation().state).search;
}
