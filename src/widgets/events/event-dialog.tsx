import { type ComponentProps, useState } from "react";
import {
  checkEventForm,
  EVENT_TYPES,
  type EventFields,
  type EventForm,
  eventTypeLabel,
} from "#domain/events/event.ts";
import type { FieldErrors } from "#domain/forms/form.ts";
import { SelectField, TextField } from "#ui/field.tsx";
import { FormDialog, type FormDialogProps } from "#widgets/forms/form-dialog.tsx";
import { PrecinctFields } from "#widgets/precincts/precinct-fields.tsx";

export function EventTypeField(props: ComponentProps<typeof SelectField>) {
  return (
    <SelectField {...props}>
      {EVENT_TYPES.map((type) => (
        <option key={type} value={type}>
          {eventTypeLabel(type)}
        </option>
      ))}
    </SelectField>
  );
}

type FieldsProps = {
  form: EventForm;
  errors: FieldErrors<EventForm>;
  onChange(form: EventForm): void;
};

function Fields({ form, errors, onChange }: FieldsProps) {
  function bind(field: Exclude<keyof EventForm, "precinct_id">) {
    return {
      value: form[field],
      error: errors[field],
      onChange: (value: string) => onChange({ ...form, [field]: value }),
    };
  }

  // A one-day event stays one day long when it is moved.
  function changeFirstDay(starts_on: string) {
    onChange({
      ...form,
      starts_on,
      ends_on: form.ends_on === form.starts_on ? starts_on : form.ends_on,
    });
  }

  return (
    <>
      <EventTypeField label="Type" {...bind("event_type")} />
      <TextField label="Place" autoCapitalize="words" autoComplete="off" {...bind("location")} />
      <PrecinctFields
        precinctId={form.precinct_id}
        onChange={(precinct_id) => onChange({ ...form, precinct_id })}
      />
      <div className="grid grid-cols-2 gap-3">
        <TextField label="First day" type="date" {...bind("starts_on")} onChange={changeFirstDay} />
        <TextField label="Last day" type="date" {...bind("ends_on")} />
      </div>
    </>
  );
}

export function EventDialog({
  initial,
  ...dialog
}: FormDialogProps<EventFields> & { initial: EventForm }) {
  const [form, setForm] = useState(initial);
  return (
    <FormDialog
      {...dialog}
      checked={checkEventForm(form)}
      isChanged={form.location !== initial.location}
    >
      {({ errors }) => <Fields form={form} errors={errors} onChange={setForm} />}
    </FormDialog>
  );
}
