import { ChevronDown } from "lucide-react";
import { useState } from "react";
import { formatDate } from "#domain/formats/dates.ts";
import { Badge } from "#ui/badge.tsx";
import { Pager } from "#ui/pager.tsx";
import { Named } from "#ui/table.tsx";
import { TallyBars } from "#widgets/figures/tally-bars.tsx";
import { QueryError } from "#widgets/forms/query-error.tsx";
import { PersonLink } from "#widgets/people/person-link.tsx";
import { Answer } from "#widgets/staff/answer.tsx";
import { useAnswerTally, useVersions, type Version } from "./calls.ts";

function Wording({ id, opening, questions }: Version) {
  const tally = useAnswerTally(id);
  const countOf = (question: number, choice: number) =>
    tally.data &&
    (tally.data.find((row) => row.question === question && row.choice === choice)?.answers ?? 0);

  return (
    <div className="grid grid-cols-1 gap-4 pb-4">
      <p className="whitespace-pre-wrap border-line border-l-4 pl-3">{opening}</p>
      <QueryError title="Failed to count the answers" query={tally} />
      {questions.map(({ text, choices }, question) => (
        <div key={question}>
          <h3 className="mb-1 font-bold">{text}</h3>
          <TallyBars
            label={text}
            counts={choices.map((choice, index) => [choice, countOf(question, index)])}
          />
        </div>
      ))}
    </div>
  );
}

function Entry({ version, isInUse }: { version: Version; isInUse: boolean }) {
  const [isOpen, setIsOpen] = useState(isInUse);
  const opener = (
    <button
      type="button"
      aria-expanded={isOpen}
      className="after:absolute after:inset-0"
      onClick={() => setIsOpen(!isOpen)}
    >
      Version {version.version}
    </button>
  );
  return (
    <li>
      <div className="relative flex min-h-target items-center gap-2 py-2">
        <span className="min-w-0 flex-1">
          <Named name={opener}>
            {formatDate(version.created_at)}, by{" "}
            <PersonLink id={version.writer_id}>{version.writer ?? "a former member"}</PersonLink>
          </Named>
        </span>
        {isInUse && <Badge tone="good">In use</Badge>}
        <ChevronDown className={`pointer-events-none size-5 ${isOpen ? "rotate-180" : ""}`} />
      </div>
      {isOpen && <Wording {...version} />}
    </li>
  );
}

/** Each version as it was worded, with the answers that were given to it. */
export function VersionList() {
  const { query, rows, paging } = useVersions();
  return (
    <>
      <Answer
        query={query}
        failure="Failed to load the versions"
        empty="There is no script yet. Volunteers can record results and support without one."
      >
        {() => (
          <ol aria-label="Versions" className="divide-y divide-line">
            {rows.map((version, index) => (
              <Entry key={version.id} version={version} isInUse={paging.page + index === 0} />
            ))}
          </ol>
        )}
      </Answer>
      <Pager {...paging} />
    </>
  );
}
