import { useState } from "react";
import { voting } from "#campaign/voting.ts";
import { clockName } from "#domain/events/shift.ts";
import { draftKey } from "#domain/forms/drafts.ts";
import {
  DATE_NAMES,
  DATES,
  type Dates,
  dayWords,
  faultsIn,
  suggestDates,
} from "#domain/voting/calendar.ts";
import type { Election, Guide } from "#domain/voting/guide.ts";
import { Button } from "#ui/button.tsx";
import { Card } from "#ui/card.tsx";
import { TextField } from "#ui/field.tsx";
import { useCheckedForm } from "#widgets/forms/use-checked-form.ts";
import { ElectionDayDialog } from "#widgets/voters/election-day-dialog.tsx";
import { useDraft } from "#workspace/use-draft.ts";
import { saveDates, VOTING } from "./calls.ts";
import { ChangesForm } from "./changes-form.tsx";

function DatesForm({ election, timeZone }: { election: Election; timeZone: string }) {
  const draft = useDraft<Dates>(draftKey("voting", election.day));
  const changed = draft.value ?? {};
  const dates: Dates = Object.fromEntries(
    Object.entries({ ...election.dates, ...changed }).filter(([, { day, time }]) => day || time),
  );
  const faults = faultsIn(dates, election.day);
  const { errors, submit } = useCheckedForm<Dates, Dates>(
    Object.keys(faults).length > 0 ? { ok: false, errors: faults } : { ok: true, value: changed },
  );

  return (
    <ChangesForm
      subject="dates"
      isChanged={!!draft.value}
      submit={(form) => submit(form) && saveDates(election.day, changed)}
      forget={() => draft.change(null)}
    >
      <div className="col-span-full flex flex-wrap items-center justify-between gap-2">
        <p className="max-w-prose text-muted">
          Times are {clockName(timeZone)}. An empty date is not shown. Laws change, and a deadline
          can move for a weekend, so check each suggestion with the state.
        </p>
        <Button onClick={() => draft.change(suggestDates(election.day, voting.rules))}>
          Suggest dates
        </Button>
      </div>
      {DATE_NAMES.map((name) => {
        const when = dates[name] ?? { day: "", time: null };
        const { label } = DATES[name];
        return (
          <div key={name} className="grid grid-cols-[6fr_5fr] items-start gap-2">
            <TextField
              type="date"
              label={label}
              className="min-w-0 *:[label]:whitespace-nowrap"
              error={errors[name]}
              value={when.day}
              onChange={(day) => draft.change({ ...changed, [name]: { ...when, day } })}
            />
            <TextField
              type="time"
              label={`${label}: time`}
              className="min-w-0 pt-[calc(1lh+0.25rem)] *:[label]:sr-only"
              value={when.time ?? ""}
              onChange={(time) =>
                draft.change({ ...changed, [name]: { ...when, time: time || null } })
              }
            />
          </div>
        );
      })}
    </ChangesForm>
  );
}

export function DatesCard({ guide: { election, time_zone } }: { guide: Guide }) {
  const [isAsking, setAsking] = useState(false);
  return (
    <Card title="Dates">
      <div className="grid grid-cols-1 gap-3">
        <div className="flex flex-wrap items-center justify-between gap-2">
          <p>
            {election
              ? `Election day is ${dayWords(election.day)}, ${election.day.slice(0, 4)}.`
              : "No coming election has a day, so the page shows no dates."}
          </p>
          <Button variant={election ? "secondary" : "primary"} onClick={() => setAsking(true)}>
            {election ? "Move to another election" : "Set election day"}
          </Button>
        </div>
        {election && <DatesForm key={election.day} election={election} timeZone={time_zone} />}
      </div>
      {isAsking && (
        <ElectionDayDialog
          comingDay={election?.day ?? null}
          changes={VOTING}
          onClose={() => setAsking(false)}
        />
      )}
    </Card>
  );
}
