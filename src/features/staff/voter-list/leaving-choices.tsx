import { useState } from "react";
import { plural } from "#domain/formats/text.ts";
import {
  type CountyCount,
  describeMissing,
  doubtsAbout,
  type Leaving,
  looksPartial,
  type Removal,
  sizeOf,
} from "#domain/voters/leaving.ts";
import { Button } from "#ui/button.tsx";
import { Checkbox } from "#ui/checkbox.tsx";
import { ConfirmDialog } from "#ui/confirm-dialog.tsx";

const PARTIAL =
  "That looks like only part of the county. Check it only if the files hold all of it.";

const someOf = (count: number, names: string[]) =>
  names.join(", ") + (count > names.length ? " and others" : "");

type LeavingChoicesProps = { leaving: Leaving; isBusy: boolean; onRemove(chosen: Removal): void };

export function LeavingChoices({ leaving, isBusy, onRemove }: LeavingChoicesProps) {
  const [hasCancelled, setHasCancelled] = useState(true);
  // By the words beside the box, so that a check does not outlast the count that it was for.
  const [checks, setChecks] = useState<Record<string, boolean>>({});
  const [asked, setAsked] = useState<Removal | null>(null);
  const isChecked = (county: CountyCount) =>
    checks[describeMissing(county)] ?? !looksPartial(county);
  const removal = {
    cancelled: hasCancelled ? leaving.cancelled : 0,
    counties: leaving.counties.filter(isChecked),
  };
  const isAnyoneWaiting = leaving.cancelled > 0 || leaving.counties.length > 0;

  function onConfirm(chosen: Removal): void {
    setAsked(null);
    onRemove(chosen);
  }

  return (
    <>
      {!isAnyoneWaiting && <p>Nobody is waiting to leave the list.</p>}
      {leaving.cancelled > 0 && (
        <Checkbox
          label={`${plural(leaving.cancelled, "voter")} cancelled`}
          description={someOf(leaving.cancelled, leaving.examples)}
          checked={hasCancelled}
          onChange={setHasCancelled}
        />
      )}
      {leaving.counties.map((county) => (
        <Checkbox
          key={county.county}
          label={describeMissing(county)}
          description={looksPartial(county) ? PARTIAL : someOf(county.missing, county.examples)}
          checked={isChecked(county)}
          onChange={(checked) => setChecks({ ...checks, [describeMissing(county)]: checked })}
        />
      ))}
      {doubtsAbout(leaving).map((doubt) => (
        <p key={doubt} className="max-w-prose text-muted text-sm">
          {doubt}
        </p>
      ))}
      {isAnyoneWaiting && (
        <Button
          variant="primary"
          className="md:justify-self-start"
          disabled={isBusy || sizeOf(removal) === 0}
          onClick={() => setAsked(removal)}
        >
          Remove {plural(sizeOf(removal), "voter")}
        </Button>
      )}
      {asked && (
        <ConfirmDialog
          title={`Take ${plural(sizeOf(asked), "voter")} off the list?`}
          description="They leave every walk list at its next sync, and keep their history. You can take this back."
          confirm="Remove"
          onConfirm={() => onConfirm(asked)}
          onClose={() => setAsked(null)}
        />
      )}
    </>
  );
}
