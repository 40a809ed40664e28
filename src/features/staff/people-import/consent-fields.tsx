import { useState } from "react";
import { CHANNELS } from "#domain/consent/standing.ts";
import { CHOICE_WORDS } from "#domain/lists/choice-words.ts";
import type { StatedConsent } from "#domain/people/import/choices.ts";
import { Checkbox } from "#ui/checkbox.tsx";
import { FieldNote, SelectField, TextArea, TextField } from "#ui/field.tsx";

const UNSTATED: StatedConsent = { source: "", wording: "", channels: [], column: null };

type ConsentFieldsProps = {
  columns: Array<{ at: number; label: string }>;
  consent: StatedConsent | null;
  onChange(consent: StatedConsent | null): void;
};

export function ConsentFields({ columns, consent, onChange }: ConsentFieldsProps) {
  // What was typed outlasts unchecking the box.
  const [stated, setStated] = useState(consent ?? UNSTATED);
  function change(changes: Partial<StatedConsent>): void {
    setStated({ ...stated, ...changes });
    onChange({ ...stated, ...changes });
  }

  return (
    <>
      <Checkbox
        label="They agreed to hear from this campaign"
        description="Only if you can say where, and in what words. Whoever has opted out stays so."
        checked={consent !== null}
        onChange={(isStated) => onChange(isStated ? stated : null)}
      />
      {consent && (
        <div className="grid max-w-2xl grid-cols-1 gap-3 border-line border-l-3 pl-4">
          <TextField
            label="Where they agreed"
            hint={<FieldNote>Such as “Volunteer form on the website, spring 2026”.</FieldNote>}
            maxLength={200}
            value={stated.source}
            onChange={(source) => change({ source })}
          />
          <TextArea
            label="The wording that they agreed to"
            rows={3}
            maxLength={1000}
            value={stated.wording}
            onChange={(wording) => change({ wording })}
          />
          <fieldset>
            <legend className="font-bold">What they agreed to</legend>
            <div className="flex flex-wrap gap-x-6">
              {CHANNELS.map((channel) => (
                <Checkbox
                  key={channel}
                  label={CHOICE_WORDS.channel[channel]}
                  checked={stated.channels.includes(channel)}
                  onChange={(isOn) => {
                    const others = stated.channels.filter((other) => other !== channel);
                    change({ channels: isOn ? [...others, channel] : others });
                  }}
                />
              ))}
            </div>
          </fieldset>
          <SelectField
            label="Who agreed"
            value={String(stated.column ?? "")}
            onChange={(at) => change({ column: at ? Number(at) : null })}
          >
            <option value="">Everyone in the file</option>
            {columns.map(({ at, label }) => (
              <option key={at} value={at}>
                Those with a yes under “{label}”
              </option>
            ))}
          </SelectField>
        </div>
      )}
    </>
  );
}
