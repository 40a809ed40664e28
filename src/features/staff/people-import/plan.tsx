import { useMemo } from "react";
import { formatCount } from "#domain/formats/text.ts";
import type { Table } from "#domain/import/table.ts";
import type { Choices } from "#domain/people/import/choices.ts";
import { describePlan, describeProblems, type JudgedRow } from "#domain/people/import/outcome.ts";
import { Notice } from "#ui/notice.tsx";

const MOST_PROBLEMS = 8;

type PlanProps = { table: Table; choices: Choices; rows: JudgedRow[] };

export function Plan({ table, choices, rows }: PlanProps) {
  const sections = useMemo(() => describePlan(table, choices, rows), [table, choices, rows]);
  const problems = useMemo(() => [...new Set(describeProblems(table, rows))], [table, rows]);
  return (
    <>
      <dl className="divide-y divide-line">
        {sections.map(({ title, lines }) => (
          <div key={title} className="grid grid-cols-1 gap-x-4 py-2 md:grid-cols-[11rem_1fr]">
            <dt className="font-bold">{title}</dt>
            <dd className="whitespace-pre-line">{lines.join("\n")}</dd>
          </div>
        ))}
      </dl>
      {problems.length > 0 && (
        <Notice tone="waiting">
          <ul className="grid grid-cols-1 gap-1">
            {problems.slice(0, MOST_PROBLEMS).map((problem) => (
              <li key={problem}>{problem}</li>
            ))}
            {problems.length > MOST_PROBLEMS && (
              <li>The report has {formatCount(problems.length - MOST_PROBLEMS)} more.</li>
            )}
          </ul>
        </Notice>
      )}
    </>
  );
}
