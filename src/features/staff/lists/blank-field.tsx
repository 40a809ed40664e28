import { useParams } from "react-router-dom";
import { naturally } from "#domain/formats/text.ts";
import type { LonLat } from "#domain/geo/geometry.ts";
import { asOptions, type KnownOptions } from "#domain/lists/choices.ts";
import type { Condition, Entry } from "#domain/lists/condition.ts";
import { type Blank, type Source, type VoterField, WHOLE } from "#domain/lists/topics.ts";
import { NONE } from "#domain/report/report.ts";
import { TextField } from "#ui/field.tsx";
import { Answer } from "#widgets/staff/answer.tsx";
import { AreaField } from "./area-field.tsx";
import { useVoterValues } from "./calls.ts";
import { useCatalog } from "./catalog.tsx";
import { OptionPicker, type Picking } from "./option-picker.tsx";

type BlankFieldProps = {
  blank: Blank;
  entries: Condition["entries"];
  error: string | undefined;
  onChange(entry: Entry): void;
};

const NONE_KNOWN: Record<keyof KnownOptions, string> = {
  counties: "There are no counties until a map or a voter list is loaded.",
  precincts: "There are no precincts until a map is loaded.",
  elections: "The voter list has no vote history. Import a file that has it.",
  primaries: "The voter list's vote history has no primary.",
  tags: "Nobody has a tag yet.",
  questions: "No script has a question yet.",
  events: "There are no events yet.",
  imports: "No file of people has been imported.",
  banks: "No phone bank has been opened yet.",
  members: "No member has added anyone they know yet.",
  volunteers: "No volunteer's work has been counted yet.",
  organizers: "There are no organizers yet.",
  scripts: "There is no script yet.",
  lists: "There is no other saved list yet.",
};

const KEYBOARDS = {
  whole: { inputMode: "numeric" },
  // A phone's decimal keypad has no minus sign.
  number: { inputMode: "text" },
  day: { type: "date" },
} as const;

function VoterValues({
  field,
  column,
  ...picking
}: Picking & { field: VoterField; column: string }) {
  const query = useVoterValues(field, column);
  const none =
    field === "columns"
      ? "No other column was kept. Choose some when you import the voter list."
      : "The voter list does not have this.";
  return (
    <Answer query={query} failure="Failed to load the choices">
      {(values) => (
        <OptionPicker
          {...picking}
          options={asOptions(values.toSorted(naturally))}
          none={none}
          takesTyped={field !== "columns"}
        />
      )}
    </Answer>
  );
}

function Options({
  source,
  entries,
  ...picking
}: Picking & { source: Source; entries: Condition["entries"] }) {
  const { options, choices } = useCatalog();
  const { id } = useParams();

  if ("fixed" in source) {
    const fixed = Object.entries(source.fixed).map(([value, label]) => ({ value, label }));
    return <OptionPicker {...picking} options={fixed} />;
  }
  if ("known" in source) {
    // A list cannot be a part of itself.
    const known = options[source.known].filter(({ value }) => value !== id);
    if (source.orNone) known.push({ value: NONE, label: source.orNone });
    return <OptionPicker {...picking} options={known} none={NONE_KNOWN[source.known]} />;
  }
  if ("answersTo" in source) {
    const question = choices.questions.find(({ text }) => text === entries[source.answersTo]);
    return question && <OptionPicker {...picking} options={asOptions(question.choices)} />;
  }
  if (source.voters !== "column")
    return <VoterValues {...picking} field={source.voters} column="" />;
  return entries.name && <VoterValues {...picking} field="column" column={String(entries.name)} />;
}

export function BlankField({ blank, entries, error, onChange }: BlankFieldProps) {
  const entry = entries[blank.key];
  if (blank.kind === "area") {
    return <AreaField corners={(entry ?? []) as LonLat[]} onChange={onChange} />;
  }
  if (!("source" in blank)) {
    return (
      <TextField
        {...KEYBOARDS[blank.kind]}
        label={blank.label}
        autoComplete="off"
        className={blank.kind === "day" ? "max-sm:col-span-full" : ""}
        value={String(entry ?? "")}
        error={error}
        onChange={onChange}
      />
    );
  }

  const chosen = (entry ? [entry].flat() : []) as string[];
  function toggle(value: string) {
    if (blank.kind === "one") onChange(chosen.includes(value) ? "" : value);
    else
      onChange(chosen.includes(value) ? chosen.filter((one) => one !== value) : [...chosen, value]);
  }

  return (
    <fieldset className="col-span-full grid min-w-0 grid-cols-1 gap-2 has-[legend:only-child]:hidden">
      <legend className={blank.key === WHOLE ? "sr-only" : "mb-1 font-bold"}>
        {blank.label}
        {blank.isOptional && <span className="font-normal text-muted"> (optional)</span>}
      </legend>
      <Options source={blank.source} entries={entries} chosen={chosen} onToggle={toggle} />
    </fieldset>
  );
}
