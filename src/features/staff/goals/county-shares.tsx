import { useState } from "react";
import { formatDate } from "#domain/formats/dates.ts";
import { formatCount, naturally, plural } from "#domain/formats/text.ts";
import { asTyped, readGoal, WIN_NUMBER } from "#domain/report/goal-forms.ts";
import {
  likestElection,
  type PastTurnout,
  sumOf,
  votersByCounty,
} from "#domain/report/past-turnout.ts";
import { spread } from "#domain/report/spread.ts";
import { Button } from "#ui/button.tsx";
import { ChoiceField } from "#ui/choice-field.tsx";
import { TextField } from "#ui/field.tsx";
import { Named, Table } from "#ui/table.tsx";
import type { GoalsForm } from "./use-goals-form.ts";

type CountySharesProps = {
  form: GoalsForm;
  turnout: PastTurnout | undefined;
  isCounting: boolean;
  electionDay: string | null;
};

const REGISTRATION = "registration";

export function CountyShares({ form, turnout, isCounting, electionDay }: CountySharesProps) {
  const [chosen, choose] = useState<string>();
  const [areAllShown, showAll] = useState(false);
  const elections = turnout?.elections ?? [];
  const basis = chosen ?? likestElection(elections, electionDay)?.day ?? REGISTRATION;
  const day = basis === REGISTRATION ? undefined : basis;
  const { "": unplaced = 0, ...weights } = turnout ? votersByCounty(turnout, day) : {};
  const registered = turnout ? votersByCounty(turnout) : {};

  const { [WIN_NUMBER]: typedWinNumber = "", ...shares } = form.typed;
  const winNumber = readGoal(typedWinNumber);
  const counties = Object.keys({ ...weights, ...shares }).sort(naturally);
  const shown = counties.filter((county) => areAllShown || county in shares || registered[county]);
  const hidden = counties.length - shown.length;
  const obstacle =
    (!winNumber && "Give a win number, and then spread it.") ||
    (turnout && sumOf(weights) === 0 && "No county has any such voters to spread it by.");

  return (
    <div className="grid grid-cols-1 content-start gap-2">
      <div className="flex flex-wrap items-end gap-2">
        <ChoiceField
          label="Counties’ shares"
          className="min-w-60 flex-1"
          value={basis}
          onChange={choose}
          choices={{
            ...Object.fromEntries(
              elections.map(({ day }) => [day, `By turnout on ${formatDate(day)}`]),
            ),
            [REGISTRATION]: "By registration",
          }}
        />
        <Button
          className="max-sm:grow"
          disabled={!!obstacle || !turnout || isCounting}
          onClick={() =>
            winNumber &&
            form.change(asTyped({ ...spread(winNumber, weights), [WIN_NUMBER]: winNumber }))
          }
        >
          Spread it
        </Button>
      </div>
      <p className="text-muted text-sm">
        {obstacle || "Spreading replaces the shares below. You can then change any of them."}
        {unplaced > 0 && ` It leaves out ${plural(unplaced, "voter")} not yet placed in a county.`}
      </p>
      {shown.length > 0 && (
        <Table
          label="Counties’ shares"
          rows={shown}
          keyOf={(county) => county}
          columns={[
            { header: "County", cell: (county) => <Named name={county} /> },
            {
              header: day ? "Voted" : "Registered",
              kind: "figure",
              cell: (county) => (turnout ? formatCount(weights[county] ?? 0) : "–"),
            },
            {
              header: "Share",
              kind: "entry",
              cell: (county) => (
                <TextField
                  label={`${county}’s share`}
                  inputMode="numeric"
                  autoComplete="off"
                  className="text-left *:[input]:text-right *:[label]:sr-only"
                  error={form.errors[county]}
                  value={shares[county] ?? ""}
                  onChange={(share) => form.change({ ...form.typed, [county]: share })}
                />
              ),
            },
          ]}
        />
      )}
      {hidden > 0 && (
        <Button
          variant="quiet"
          className="-mx-4 justify-self-start text-left underline"
          onClick={() => showAll(true)}
        >
          Show {plural(hidden, "county", "counties")} with no voters on the list
        </Button>
      )}
    </div>
  );
}
