import { useState } from "react";
import { type Candidate, chosenOf, type Preview } from "#domain/contacts/import-preview.ts";
import { formatCount, plural } from "#domain/formats/text.ts";
import type { Mapping } from "#domain/import/columns.ts";
import { Button } from "#ui/button.tsx";
import { Notice } from "#ui/notice.tsx";
import { ShareWithCaptain } from "#widgets/contacts/share-with-captain.tsx";
import { ColumnsCard } from "./columns-card.tsx";
import { PeopleCard } from "./people-card.tsx";
import { RefusalsNotice } from "./refusals-notice.tsx";
import type { Reviewing } from "./use-import.ts";

const PROBLEMS_SHOWN = 5;

function Findings({ preview }: { preview: Preview }) {
  const { candidates, fileProblems, mappingProblem } = preview;
  const likely = candidates.filter(({ standing }) => standing === "likely").length;
  const isNobodyNew =
    candidates.length > 0 && !candidates.some(({ standing }) => standing === "new");
  const unshown = fileProblems.length - PROBLEMS_SHOWN;
  return (
    <>
      {mappingProblem && <Notice tone="alert">{mappingProblem} Say below what each holds.</Notice>}
      {fileProblems.length > 0 && (
        <Notice tone="waiting">
          {[...new Set(fileProblems.slice(0, PROBLEMS_SHOWN))].map((problem) => (
            <p key={problem}>{problem}</p>
          ))}
          {unshown > 0 && <p>And {formatCount(unshown)} more.</p>}
        </Notice>
      )}
      {isNobodyNew && (
        <Notice tone="plain">
          <strong>Nobody new.</strong> Everyone who could be read{" "}
          {likely > 0 ? "seems to be" : "is"} already in your contacts.
        </Notice>
      )}
      {preview.refusing.length > 0 && <RefusalsNotice contactIds={preview.refusing} />}
      {likely > 0 && (
        <Notice tone="waiting">
          {plural(likely, "likely duplicate")} under “Already there”. Tick any who is someone else.
        </Notice>
      )}
    </>
  );
}

type ReviewProps = {
  review: Reviewing;
  onColumns(mapping: Mapping): void;
  onSave(ticked: ReadonlySet<string>, isShared: boolean): void;
  onCancel(): void;
};

export function Review({ review: { origin, preview }, onColumns, onSave, onCancel }: ReviewProps) {
  const [ticked, setTicked] = useState<ReadonlySet<string>>(new Set());
  const [isShared, setIsShared] = useState(false);
  const count = chosenOf(preview, ticked).length;
  const canImport = preview.candidates.some(({ standing }) => standing !== "known");

  function tick(people: Candidate[], isTicked: boolean): void {
    const next = new Set(ticked);
    for (const { key } of people) next[isTicked ? "add" : "delete"](key);
    setTicked(next);
  }

  return (
    <>
      <div className="flex items-center gap-3">
        <h2 className="min-w-0 flex-1 font-bold text-lg">{origin.name}</h2>
        <Button onClick={onCancel}>Start over</Button>
      </div>
      <Findings preview={preview} />
      <ColumnsCard preview={preview} onChange={onColumns} />
      {canImport && <ShareWithCaptain checked={isShared} onChange={setIsShared} />}
      {!preview.mappingProblem && <PeopleCard preview={preview} ticked={ticked} onTick={tick} />}
      {canImport && (
        <div
          className="sticky bottom-foot z-10 -mx-4 flex bg-page px-4 py-2 cramped:static
            md:bottom-(--player-height) md:justify-end"
        >
          <Button
            variant="primary"
            className="max-md:flex-1"
            disabled={count === 0}
            onClick={() => onSave(ticked, isShared)}
          >
            {count === 0 ? "Tick whom to import" : `Import ${plural(count, "contact")}`}
          </Button>
        </div>
      )}
    </>
  );
}
