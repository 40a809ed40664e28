import { useState } from "react";
import { type Answers, questionsAsked, stageOf, withAnswer } from "#domain/doors/script-asking.ts";
import {
  ask,
  fillIn,
  type Language,
  NOBODY,
  type Parties,
  type Spoken,
} from "#domain/doors/script-words.ts";
import type { TalkForm } from "#domain/doors/talk-fields.ts";
import { type LanguageState, ScriptOpening } from "#widgets/scripts/script-opening.tsx";
import { ChoiceChips } from "./choice-chips.tsx";
import { SupportChips } from "./support-chips.tsx";

export type ScriptFieldsProps = {
  seen: {
    script: Spoken | null;
    /** Each question that the script no longer has, with its answer. */
    formerAnswers?: Array<[string, string]>;
  };
  /** From `useParties`. */
  parties?: Parties;
  /** For a screen that shows more of the script than this. Otherwise it keeps its own. */
  language?: LanguageState;
  form: TalkForm;
  onChange(changes: Partial<TalkForm>): void;
};

/** The script's words and questions, with support where it is asked: after the opening. */
export function ScriptFields(props: ScriptFieldsProps) {
  const { seen, parties = NOBODY, form, onChange } = props;
  const { script, formerAnswers = [] } = seen;
  const ownLanguage = useState<Language>("en");
  const [language, setLanguage] = props.language ?? ownLanguage;
  const questions = script?.questions ?? [];
  const stage = stageOf(parties.ballot);

  // What a tap hides is remembered, in case the tap was a slip. It is not recorded.
  const [hidden, setHidden] = useState<Answers>([]);

  function answer(asked: number, choice: number | null) {
    const answers = withAnswer(questions, form.answers, [asked, choice], hidden);
    setHidden(
      questions.map((_, at) => (at === asked ? null : (form.answers[at] ?? hidden[at] ?? null))),
    );
    onChange({ answers });
  }

  return (
    <>
      <ScriptOpening {...{ script, parties }} language={[language, setLanguage]} />
      <SupportChips
        label="Support"
        value={form.support}
        onChange={(support) => onChange({ support })}
      />
      {questionsAsked(questions, form.answers, stage).map(([asked, question]) => {
        const { text, choices, lang } = ask(question, parties, language);
        return (
          <ChoiceChips
            key={asked}
            label={text}
            lang={lang}
            className="*:basis-2/5 large-text:*:basis-full"
            choices={choices.map((name, value) => ({ name, value }))}
            value={form.answers[asked] ?? null}
            onChange={(choice) => answer(asked, choice)}
          />
        );
      })}
      {formerAnswers.length > 0 && (
        <div className="rounded-control bg-sunken p-3 leading-snug">
          <p className="font-bold">Saved before the script changed</p>
          {formerAnswers.map(([question, choice], place) => (
            <p key={place}>
              {fillIn(question, parties)} <strong>{fillIn(choice, parties)}</strong>
            </p>
          ))}
        </div>
      )}
    </>
  );
}
