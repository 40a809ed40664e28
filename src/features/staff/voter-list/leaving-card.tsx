import { useState } from "react";
import { bringBack, finishRemoval, removeVoters } from "#backend/voter-departures.ts";
import { plural } from "#domain/formats/text.ts";
import { type Leaving, nameFiles, type Removal, sizeOf } from "#domain/voters/leaving.ts";
import { Card } from "#ui/card.tsx";
import { ChoiceField } from "#ui/choice-field.tsx";
import { Notice } from "#ui/notice.tsx";
import { ProgressBar } from "#ui/progress-bar.tsx";
import { WriteError } from "#widgets/forms/write-error.tsx";
import { Answer } from "#widgets/staff/answer.tsx";
import { useLeaving } from "./calls.ts";
import { LeavingChoices } from "./leaving-choices.tsx";
import { PastDepartures } from "./past-departures.tsx";
import { useListWork } from "./use-list-work.ts";

function FileChoice({ leaving, onChange }: { leaving: Leaving; onChange(count: number): void }) {
  const { files, file_count } = leaving;
  if (files.length < 2 || file_count === 0) return null;
  const choices = Object.fromEntries(files.map((_, at) => [at + 1, nameFiles(files, at + 1)]));
  return (
    <div className="md:max-w-md">
      <ChoiceField
        label="The files that make the newest list"
        choices={choices}
        value={String(file_count)}
        onChange={(count) => onChange(Number(count))}
      />
    </div>
  );
}

export function LeavingCard() {
  // A choice of files holds until another is imported.
  const [choice, setChoice] = useState<{ count: number; among: string } | null>(null);
  const among = JSON.stringify(useLeaving(undefined).data?.files);
  const fileCount = choice && choice.among === among ? choice.count : undefined;
  const leaving = useLeaving(fileCount);

  const [part, setPart] = useState(0);
  const removing = useListWork((ask, removal: Removal | number) =>
    typeof removal === "number"
      ? finishRemoval(ask, removal)
      : removeVoters(ask, removal, (gone) => setPart(gone / sizeOf(removal))),
  );
  const takingBack = useListWork(bringBack);
  const isBusy = removing.isPending || takingBack.isPending;

  function onRemove(chosen: Removal): void {
    takingBack.reset();
    setPart(0);
    removing.mutate({ ...chosen, fileCount });
  }

  function onFinish(id: number): void {
    takingBack.reset();
    removing.mutate(id);
  }

  function onTakeBack(id: number): void {
    removing.reset();
    takingBack.mutate(id);
  }

  return (
    <Card title="Voters who have left">
      <div className="grid grid-cols-1 gap-3">
        <p className="max-w-prose text-muted">
          Someone whom a newer file shows as cancelled, or whom their county's whole list now lacks,
          stays on the walk lists until you remove them here.
        </p>
        <Answer query={leaving} failure="Failed to count who has left">
          {(counted) => (
            <>
              <FileChoice leaving={counted} onChange={(count) => setChoice({ count, among })} />
              <LeavingChoices
                leaving={counted}
                isBusy={isBusy || leaving.isFetching}
                onRemove={onRemove}
              />
            </>
          )}
        </Answer>
        {removing.isPending &&
          (typeof removing.variables === "number" ? (
            <Notice tone="plain">Removing the rest…</Notice>
          ) : (
            <ProgressBar label="Removed so far" percent={100 * part} />
          ))}
        {removing.isSuccess && (
          <Notice tone="good">Took {plural(removing.data.voters, "voter")} off the list.</Notice>
        )}
        <WriteError title="The removal has stopped" error={removing.error?.message ?? null} />
        {takingBack.isPending && <Notice tone="plain">Taking it back…</Notice>}
        {takingBack.isSuccess && (
          <Notice tone="good">Brought back {plural(takingBack.data, "voter")}.</Notice>
        )}
        <WriteError title="Taking it back has stopped" error={takingBack.error?.message ?? null} />
        <PastDepartures isBusy={isBusy} onFinish={onFinish} onTakeBack={onTakeBack} />
      </div>
    </Card>
  );
}
