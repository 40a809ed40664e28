import type { ReactNode } from "react";
import { printedConsent } from "#campaign/booth-wording.ts";
import { consentWording } from "#campaign/consent-wording.ts";
import type { ShownWording } from "#domain/consent/consent.ts";
import {
  LONGEST_WORDING,
  type Paper,
  paperErrors,
  SHEETS,
  wordingOf,
} from "#domain/consent/paper.ts";
import { ChoiceField } from "#ui/choice-field.tsx";
import { TextArea } from "#ui/field.tsx";
import type { Sheet } from "./use-sheet.ts";

const BOXES = [
  ["email", "Its wording for e-mail"],
  ["text", "Its wording for texts"],
] as const;

type PaperChoice = { fields: ReactNode; wording: ShownWording; isComplete: boolean };

/** Asks which sheet is being typed up, and gives the wording that its people agreed to. */
export function paperChoice(sheet: Sheet<{ paper?: Paper }>, usual: Paper["sheet"]): PaperChoice {
  const { paper = { sheet: usual } } = sheet.heading;
  const change = (changes: Partial<Paper>) =>
    sheet.changeHeading({ paper: { ...paper, ...changes } });
  const wording = wordingOf(paper, { spoken: consentWording, printed: printedConsent });
  const errors = paperErrors(
    wording,
    sheet.rows.map(({ form }) => form),
  );

  const fields = (
    <div className="grid grid-cols-1 gap-3 md:grid-cols-2">
      <ChoiceField
        label="Which sheet did they sign?"
        className="col-span-full md:max-w-md"
        choices={SHEETS}
        value={paper.sheet}
        onChange={(chosen) => change({ sheet: chosen as Paper["sheet"] })}
      />
      {paper.sheet === "other" &&
        BOXES.map(([channel, label]) => (
          <TextArea
            key={channel}
            label={label}
            placeholder="Word for word, in the sheet's language"
            rows={2}
            maxLength={LONGEST_WORDING}
            value={paper[channel] ?? ""}
            error={errors[channel]}
            onChange={(typed) => change({ [channel]: typed })}
          />
        ))}
    </div>
  );
  return { fields, wording, isComplete: Object.keys(errors).length === 0 };
}
