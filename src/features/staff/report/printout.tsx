import type { ReactNode } from "react";
import { useEffect, useState } from "react";
import { flushSync } from "react-dom";
import { formatCount } from "#domain/formats/text.ts";
import { MEASURE_WORDS, MEASURES } from "#domain/report/measures.ts";
import {
  cutRows,
  cutTotalRow,
  type Sheet,
  type SheetRow,
  totalRows,
} from "#domain/report/sheet.ts";
import {
  campaignTime,
  datesInWords,
  quietPhonesInWords,
  RECOUNTING,
  SHARED_COUNTIES,
} from "#domain/report/wording.ts";
import { PrintSheet } from "#ui/print-sheet.tsx";

/** Also when it is the browser's own menu that prints. */
function useIsPrinting(): boolean {
  const [isPrinting, setIsPrinting] = useState(false);
  useEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    // The page is taken as it is when this returns.
    addEventListener("beforeprint", () => flushSync(() => setIsPrinting(true)), { signal });
    addEventListener("afterprint", () => setIsPrinting(false), { signal });
    return () => listening.abort();
  }, []);
  return isPrinting;
}

function Figures({ title, rows }: { title: string; rows: SheetRow[] }) {
  return (
    <table className="mt-4 w-full break-inside-avoid text-right tabular-nums wrap-normal">
      <thead>
        <tr className="border-b align-bottom">
          <th className="w-[30%] text-left text-base">{title}</th>
          {MEASURES.map((measure) => (
            <th key={measure} className="w-[11%] pl-3 text-xs">
              {MEASURE_WORDS[measure].label}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(({ key, name, where, figures, goals }) => (
          <tr key={key} className="border-line border-b">
            <th className="py-px text-left font-normal wrap-anywhere">
              {where ? `${name}, ${where}` : name}
            </th>
            {MEASURES.map((measure, at) => (
              <td key={measure} className="pl-3">
                {typeof figures[at] === "number" ? formatCount(figures[at]) : "–"}
                {!!goals?.[at] && (
                  <span className="text-xs"> of&nbsp;{formatCount(goals[at])}</span>
                )}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

type PrintoutProps = { sheet: Sheet; pace: ReactNode; history: ReactNode; counties: ReactNode };

/** The report on paper, with every row of the cut and no controls. */
export function Printout({ sheet, pace, history, counties }: PrintoutProps) {
  const { subject, report, cut, by, dates } = sheet;
  if (!useIsPrinting()) return null;
  return (
    <PrintSheet>
      <h1 className="font-display font-semibold text-2xl">Field report: {subject}</h1>
      <p className="mb-3">
        Counted {campaignTime(report.counted_at, report.time_zone)}. {quietPhonesInWords(report)}{" "}
        {(report.is_recounting || cut.is_recounting) && RECOUNTING}
      </p>
      {pace}
      <Figures title="Work and goals" rows={totalRows(sheet)} />
      {counties && (
        <>
          <h2 className="mt-4 break-after-avoid font-bold text-base">Where we are behind</h2>
          <ol className="columns-2 gap-8">{counties}</ol>
        </>
      )}
      <h2 className="mt-4 break-after-avoid font-bold text-base">{datesInWords(dates)}</h2>
      {history}
      <Figures title={`By ${by}`} rows={[...cutRows(sheet), cutTotalRow(sheet)]} />
      {by === "organizer" && <p className="mt-1 text-xs">{SHARED_COUNTIES}</p>}
      <dl className="mt-4 break-inside-avoid text-xs">
        {Object.values(MEASURE_WORDS).map(({ label, counts }) => (
          <div key={label}>
            <dt className="inline font-bold">{label}:</dt> <dd className="inline">{counts}</dd>
          </div>
        ))}
      </dl>
    </PrintSheet>
  );
}
