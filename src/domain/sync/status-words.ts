import { timeAgo } from "#domain/formats/dates.ts";
import { formatCount, plural } from "#domain/formats/text.ts";
import type { SyncProblem, SyncStatus } from "./records.ts";

export type SyncSummary = SyncStatus & {
  waiting: number;
  refused: number;
  /** Rows from the server that this version could not read. */
  unreadable: number;
};

export type StatusWords = { tone: "good" | "waiting" | "alert"; text: string };

const PROBLEMS: Record<SyncProblem, { short: string; long: string }> = {
  unreachable: {
    short: "No connection",
    long:
      "There is no connection to the campaign. " +
      "If this Wi-Fi has a login page, log in or turn Wi-Fi off.",
  },
  timeout: {
    short: "No connection",
    long: "The signal is too weak: the campaign did not answer in time.",
  },
  "signed-out": {
    short: "Sign in to send",
    long: "Your session has ended. Sign in again to send and receive.",
  },
  busy: { short: "Server busy", long: "The campaign's server is busy, and asked us to try later." },
  "too-large": {
    short: "Server trouble",
    long: "The campaign's server turned the request down as too large.",
  },
  "server-error": { short: "Server trouble", long: "The campaign's server is having trouble." },
  storage: {
    short: "Storage problem",
    long: "This phone could not store what came in. Free some space.",
  },
};

export function explainProblem(problem: SyncProblem): string {
  return PROBLEMS[problem].long;
}

/** The status in a few plain words, for the top of every screen. */
export function statusWords(summary: SyncSummary, now: number): StatusWords {
  const { waiting, refused, unreadable, problem, lastSyncedAt } = summary;
  const parts = [];
  if (refused > 0)
    parts.push(`${formatCount(refused)} ${refused === 1 ? "needs" : "need"} attention`);
  if (waiting > 0) parts.push(`${formatCount(waiting)} waiting on this phone`);
  if (problem) parts.push(PROBLEMS[problem].short);
  // It is the least pressing, and a third part would not fit.
  if (unreadable > 0 && parts.length < 2)
    parts.push(`${plural(unreadable, "record")} could not be read`);

  if (parts.length > 0) {
    const needsAction = refused > 0 || problem === "signed-out" || problem === "storage";
    return { tone: needsAction ? "alert" : "waiting", text: parts.join(" · ") };
  }
  if (lastSyncedAt === null) return { tone: "waiting", text: "Getting ready…" };
  return { tone: "good", text: `All sent ${timeAgo(lastSyncedAt, now)}` };
}
