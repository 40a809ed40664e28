import { plural } from "#domain/formats/text.ts";
import { FACT_GROUPS } from "#domain/voters/list-preview.ts";
import type { Batch } from "#domain/voters/list-reader.ts";
import { addressOf, type ListedVoter, nameOf } from "#domain/voters/listed-voter.ts";
import { Notice } from "#ui/notice.tsx";
import { type Column, Named, Table } from "#ui/table.tsx";

const ROWS_SHOWN = 5;

const WHO: Column<ListedVoter>[] = [
  { header: "Voter", cell: (voter) => <Named name={nameOf(voter)}>{addressOf(voter)}</Named> },
  {
    header: "Id",
    cell: ({ regn_num, van_id }) => (
      <span className="whitespace-nowrap text-sm">{regn_num ?? van_id ?? "None"}</span>
    ),
  },
];

/** Only those of which these voters have something to show. */
function factColumns(voters: ListedVoter[]): Column<ListedVoter>[] {
  return Object.entries(FACT_GROUPS)
    .filter(([, describe]) => voters.some((voter) => describe(voter).length > 0))
    .map(([header, describe]) => ({
      header,
      cell(voter) {
        const facts = describe(voter);
        return (
          <p className="whitespace-pre-line text-sm lg:min-w-20">
            {facts.join("\n") || "Not given"}
          </p>
        );
      },
    }));
}

export function FirstRows({ voters, problems }: Batch) {
  const skipped = problems.filter(({ is_skipped }) => is_skipped).length;
  const shown = voters.slice(0, ROWS_SHOWN);
  return (
    <>
      {voters.length > 0 && (
        <Table
          label="The first rows"
          columns={[...WHO, ...factColumns(shown)]}
          rows={shown}
          keyOf={({ line }) => line}
        />
      )}
      {problems.length > 0 && (
        <Notice tone="waiting">
          <strong>
            Of the first {plural(voters.length + skipped, "row")},{" "}
            {plural(problems.length, "has", "have")} a problem.
          </strong>
          <ul>
            {problems.slice(0, ROWS_SHOWN).map(({ line, cause }) => (
              <li key={line}>
                Line {line}: {cause}
              </li>
            ))}
          </ul>
        </Notice>
      )}
    </>
  );
}
