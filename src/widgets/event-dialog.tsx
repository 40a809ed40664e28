import { useState } from "react";
import {
  checkEventForm,
  EVENT_TYPES,
  type EventFields,
  type EventForm,
  eventTypeLabel,
} from "#domain/event.ts";
import { Button } from "#ui/button.tsx";
import { Dialog } from "#ui/dialog.tsx";
import { SelectField, TextField } from "#ui/field.tsx";
import { PrecinctFields } from "./precinct-fields.tsx";
import { useCheckedForm } from "./use-checked-form.ts";
import { useWrite } from "./use-write.ts";
import { WriteError } from "./write-error.tsx";

type EventDialogProps = {
  title: string;
  description: string;
  submitLabel: string;
  initial: EventForm;
  onSave(event: EventFields): Promise<unknown>;
  onClose(): void;
};

export function EventDialog({ submitLabel, initial, onSave, ...dialog }: EventDialogProps) {
  const [form, setForm] = useState(initial);
  const { errors, submit } = useCheckedForm(checkEventForm(form));
  const write = useWrite();

  function bind(field: Exclude<keyof EventForm, "precinct_id">) {
    const onChange = (value: string) => setForm({ ...form, [field]: value });
    return { value: form[field], error: errors[field], onChange };
  }

  // A one-day event stays one day long when it is moved.
  function changeFirstDay(starts_on: string) {
    setForm({
      ...form,
      starts_on,
      ends_on: form.ends_on === form.starts_on ? starts_on : form.ends_on,
    });
  }

  async function save(element: HTMLFormElement) {
    const event = submit(element);
    if (event && (await write.run(() => onSave(event)))) dialog.onClose();
  }

  return (
    <Dialog
      {...dialog}
      onSubmit={save}
      actions={
        <>
          <WriteError error={write.error} className="w-full" />
          <Button onClick={dialog.onClose}>Cancel</Button>
          <Button type="submit" variant="primary">
            {submitLabel}
          </Button>
        </>
      }
    >
      <SelectField label="Type" {...bind("event_type")}>
        {EVENT_TYPES.map((type) => (
          <option key={type} value={type}>
            {eventTypeLabel(type)}
          </option>
        ))}
      </SelectField>
      <TextField label="Place" autoCapitalize="words" autoComplete="off" {...bind("location")} />
      <PrecinctFields
        precinctId={form.precinct_id}
        onChange={(precinct_id) => setForm({ ...form, precinct_id })}
      />
      <div className="grid grid-cols-2 gap-3">
        <TextField label="First day" type="date" {...bind("starts_on")} onChange={changeFirstDay} />
        <TextField label="Last day" type="date" {...bind("ends_on")} />
      </div>
    </Dialog>
  );
}
