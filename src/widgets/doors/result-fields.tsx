import type { TalkForm } from "#domain/doors/talk-fields.ts";
import { TextArea } from "#ui/field.tsx";
import { CanvassFields } from "./canvass-fields.tsx";
import { LanguageField } from "./language-field.tsx";
import type { ScriptFieldsProps } from "./script-fields.tsx";

// What a door's form and a call's both ask once there is a result.

type ResultFieldsProps = ScriptFieldsProps & { form: TalkForm & { result: string | null } };

export function ResultFields(props: ResultFieldsProps) {
  const { form, onChange } = props;
  if (form.result === "canvassed") return <CanvassFields {...props} />;
  return form.result === "language_barrier" && <LanguageField {...{ form, onChange }} />;
}

type NoteFieldProps = {
  /** Who will read it, as the start of a sentence. */
  reader: string;
  value: string;
  error: string | undefined;
  isLocked: boolean;
  onChange(changes: { note: string }): void;
};

export function NoteField({ reader, isLocked, onChange, ...field }: NoteFieldProps) {
  return (
    <TextArea
      {...field}
      label="Note"
      rows={2}
      readOnly={isLocked}
      hint={<p className="mt-1 text-muted text-sm">{reader} will read it.</p>}
      onChange={(note) => onChange({ note })}
    />
  );
}
