import { useState } from "react";
import { type Dates, faultOfDates, usualDates } from "#domain/report/view.ts";
import { datesInWords } from "#domain/report/wording.ts";
import { Button } from "#ui/button.tsx";
import { Dialog } from "#ui/dialog.tsx";
import { SelectField, TextField } from "#ui/field.tsx";

const OTHER = "Other days…";

type DatesProps = { dates: Dates; onChange(dates: Dates): void };

function DatesDialog({ dates, onChange, onClose }: DatesProps & { onClose(): void }) {
  const [from, setFrom] = useState(dates.from ?? "");
  const [to, setTo] = useState(dates.to ?? "");
  const [fault, setFault] = useState<string>();

  function show() {
    const chosen = { ...(from && { from }), ...(to && { to }) };
    const found = faultOfDates(chosen);
    if (found) return setFault(found);
    onChange(chosen);
    onClose();
  }

  return (
    <Dialog
      title="Choose the days"
      description="Both days count. Leave one empty for no limit."
      onClose={onClose}
      onSubmit={show}
      actions={
        <>
          <Button onClick={onClose}>Cancel</Button>
          <Button type="submit" variant="primary">
            Show
          </Button>
        </>
      }
    >
      <TextField label="First day" type="date" value={from} onChange={setFrom} />
      <TextField label="Last day" type="date" value={to} onChange={setTo} error={fault} />
    </Dialog>
  );
}

export function DatesField({ today, dates, onChange }: DatesProps & { today: string }) {
  const [isChoosing, setIsChoosing] = useState(false);
  const usual = usualDates(today);
  const isChosen = ([, { from, to }]: [string, Dates]) => from === dates.from && to === dates.to;
  const [current = datesInWords(dates)] = Object.entries(usual).find(isChosen) ?? [];
  const choices = { ...usual, [current]: dates };
  return (
    <>
      <SelectField
        label="Days"
        value={current}
        onChange={(name) => (choices[name] ? onChange(choices[name]) : setIsChoosing(true))}
      >
        {[...Object.keys(choices), OTHER].map((name) => (
          <option key={name}>{name}</option>
        ))}
      </SelectField>
      {isChoosing && <DatesDialog {...{ dates, onChange }} onClose={() => setIsChoosing(false)} />}
    </>
  );
}
