// The report's headline, on the page and in the mail. pace.ts does the arithmetic.

import { formatCount } from "#domain/formats/text.ts";
import type { Goals } from "./goals.ts";
import { daysWithin } from "./history.ts";
import { describePace, type Pace, type PaceDays, paceOf, whyNoPace } from "./pace.ts";
import type { Report } from "./report.ts";

export type Outlook = {
  today: string;
  electionDay: string | null;
  soFar: number;
  goal: number | null;
  days: PaceDays | null;
  pace: Pace | null;
  hasWork: boolean;
};

/** `days` are the whole ground's, so that a county has the same pace on its own page as on the map. */
export function outlookOf(
  { election_day: electionDay, win_number: goal }: Pick<Goals, "election_day" | "win_number">,
  report: Pick<Report, "today" | "days"> & { totals: Pick<Report["totals"], "all"> },
  days: PaceDays | null,
): Outlook {
  const { today, totals } = report;
  const soFar = totals.all.supporters;
  const lately = days ? daysWithin(report, days) : [];
  const recent = lately.reduce((sum, { supporters }) => sum + supporters, 0);
  return {
    today,
    electionDay,
    soFar,
    goal,
    days,
    pace: paceOf({ today, election_day: electionDay }, days, { soFar, recent, goal }),
    hasWork: Object.values(totals.all).some((count) => count > 0),
  };
}

export type Verdict = { tone: "good" | "alert" | "plain"; headline: string; detail: string };

export function verdictOf({ today, electionDay, soFar, goal, pace, hasWork }: Outlook): Verdict {
  const isMet = !!goal && soFar >= goal;
  if (pace && electionDay) {
    const detail = describePace(pace, electionDay);
    if (!goal) return { tone: "plain", headline: "No goal to measure by", detail };
    if (pace.shortBy > 0) return { tone: "alert", headline: "Behind pace", detail };
    return { tone: "good", headline: isMet ? "Goal reached" : "On pace", detail };
  }
  const detail = whyNoPace({ today, election_day: electionDay });
  if (electionDay && electionDay < today) {
    const short =
      goal && !isMet
        ? ` Supporters identified are ${formatCount(goal - soFar)} short of the goal.`
        : "";
    return { tone: "plain", headline: "The election is over", detail: detail + short };
  }
  if (isMet) return { tone: "good", headline: "Goal reached", detail };
  if (!hasWork) {
    const wait = "Doors, calls, sign-ups and shifts show here as soon as phones send them.";
    return { tone: "plain", headline: "No work yet", detail: wait };
  }
  return {
    tone: "plain",
    headline: electionDay ? "Too early to tell" : "No election day yet",
    detail,
  };
}

/** From the worst to the best. */
export const STANDINGS = {
  far: "Far behind: ends under half its share",
  behind: "Behind",
  ahead: "On pace",
};

export function standingOf({ reach }: { reach: number }): keyof typeof STANDINGS {
  if (reach >= 1) return "ahead";
  return reach < 0.5 ? "far" : "behind";
}
