import { aimsFor, NO_AIMS } from "#domain/report/goals.ts";
import { outlookOf } from "#domain/report/outlook.ts";
import { paceDays } from "#domain/report/pace.ts";
import type { Sheet } from "#domain/report/sheet.ts";
import { usualCut, type View } from "#domain/report/view.ts";
import { useOwnCounties } from "#workspace/use-can.ts";
import { useCut, useLatestGoals, useReport } from "./calls.ts";
import { useCountyPaces } from "./use-county-paces.ts";
import { useSubject } from "./use-subject.ts";

/** Everything that one view of the report shows, on the screen, on paper or in a file. */
export function useWholeReport(view: View) {
  const { part, dates } = view;
  const isOneCounty = useOwnCounties()?.length === 1;
  const by = view.by ?? usualCut(part, isOneCounty);
  const subject = useSubject(part);
  const goals = useLatestGoals();
  const ground = useReport({});
  const report = useReport(part);
  const cut = useCut({ ...part, ...dates }, by);

  const days = ground.data ? paceDays(ground.data) : null;
  const shown = report.data;
  const aims = goals.data && shown ? aimsFor(goals.data, shown.scope) : NO_AIMS;
  const outlook =
    goals.data && ground.data && shown && outlookOf({ ...goals.data, ...aims }, shown, days);

  const comparesCounties =
    !!outlook?.pace &&
    subject.narrowings.length === 0 &&
    !isOneCounty &&
    !!goals.data?.shares.some(({ share }) => share > 0);
  const counties = useCountyPaces(goals.data, comparesCounties ? days : null);

  const isCurrent = !report.isPlaceholderData && !cut.isPlaceholderData;
  const isWhole = isCurrent && (!comparesCounties || counties.paces);
  const sheet: Sheet | undefined =
    isWhole && shown && cut.data && goals.data && outlook
      ? {
          subject: subject.words,
          report: shown,
          cut: cut.data,
          goals: goals.data,
          outlook,
          part,
          dates,
          by,
        }
      : undefined;

  return {
    queries: { goals, ground, report, cut },
    subject,
    by,
    aims,
    outlook,
    counties: comparesCounties ? counties : undefined,
    sheet,
  };
}
