import type { OpenedList } from "#backend/voter-import.ts";
import { plural } from "#domain/formats/text.ts";
import { columnsFor } from "#domain/voters/column-uses.ts";
import type { Layout } from "#domain/voters/list-layout.ts";
import { columnsNamed, FACT_GROUPS } from "#domain/voters/list-preview.ts";
import { previewRows } from "#domain/voters/list-reader.ts";
import { addressOf, nameOf } from "#domain/voters/listed-voter.ts";

export const ROWS_SHOWN = 10;

export function printProblems(problems: Array<{ line: number; cause: string }>): void {
  for (const { line, cause } of problems.slice(0, ROWS_SHOWN)) {
    console.log(`  Line ${line}: ${cause}`);
  }
}

function printColumns(layout: Layout): void {
  console.log("Columns:");
  for (const [at, use] of layout.uses.entries()) {
    if (use && use !== "history") console.log(`  ${use}=${layout.headers[at]} (column ${at + 1})`);
  }
  const history = columnsFor(layout.uses, "history").map((at) => layout.headers[at]);
  if (history.length > 0) {
    console.log(
      `  history=${[...new Set(history)].join(", ")} (${plural(history.length, "column")})`,
    );
  }
  const leftOut = columnsNamed(layout, null);
  if (leftOut.length === 0) console.log("No column is left out.");
  else console.log(`Left out: ${leftOut.join(", ")}. To store one, add --keep COLUMN.`);
}

export function printPreview({ firstRows, layout }: OpenedList): void {
  printColumns(layout);
  const { voters, problems } = previewRows(firstRows, layout);
  console.log("The first rows:");
  for (const voter of voters.slice(0, ROWS_SHOWN)) {
    const facts = Object.values(FACT_GROUPS).flatMap((describe) => describe(voter));
    const parts = [voter.regn_num ?? voter.van_id, nameOf(voter), addressOf(voter), ...facts];
    console.log(`  ${parts.filter(Boolean).join(" | ")}`);
  }
  printProblems(problems);
}
