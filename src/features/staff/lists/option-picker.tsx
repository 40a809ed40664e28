import { useState } from "react";
import { fold, formatCount, tidyLine } from "#domain/formats/text.ts";
import { asOptions, type Option } from "#domain/lists/choices.ts";
import { TextField } from "#ui/field.tsx";
import { Chip } from "./chip.tsx";

export type Picking = { chosen: string[]; onToggle(value: string): void };

type OptionPickerProps = Picking & {
  options: Option[];
  /** Says why there are no options. */
  none?: string;
  /** Whether a search can be chosen as typed, where the options may not be all that there are. */
  takesTyped?: boolean;
};

const MOST_SHOWN = 12;

const IS_ID = /^[\da-f]{8}-[\da-f-]{27}$/;

/** A few options are all in sight, and many can be searched. What is chosen is always shown. */
export function OptionPicker({ options, chosen, onToggle, none, takesTyped }: OptionPickerProps) {
  const [search, setSearch] = useState("");
  const typed = tidyLine(search);
  const words = fold(typed).split(" ");
  const matches = options.filter(({ label }) => words.every((word) => fold(label).includes(word)));
  const offered =
    takesTyped && typed && matches.length === 0 ? asOptions([typed]) : matches.slice(0, MOST_SHOWN);
  const alsoChosen = chosen
    .filter((value) => !offered.some((option) => option.value === value))
    .map(
      (value) =>
        options.find((option) => option.value === value) ?? {
          value,
          label: IS_ID.test(value) ? "One that is no longer offered" : value,
        },
    );
  const shown = [...offered, ...alsoChosen];
  const unseen = matches.filter((option) => !shown.includes(option)).length;

  return (
    <>
      {options.length === 0 && <p className="text-muted">{none}</p>}
      {options.length > MOST_SHOWN && (
        <TextField
          label="Search the choices"
          placeholder="Search"
          type="search"
          autoComplete="off"
          className="*:[label]:sr-only"
          value={search}
          onChange={setSearch}
        />
      )}
      <div className="flex flex-wrap items-center gap-1.5 empty:hidden">
        {shown.map(({ value, label }) => (
          <Chip key={value} aria-pressed={chosen.includes(value)} onClick={() => onToggle(value)}>
            {label}
          </Chip>
        ))}
        {unseen > 0 && (
          <p className="px-1 text-muted text-sm">Search for {formatCount(unseen)} more</p>
        )}
        {typed && matches.length === 0 && (
          <p className="px-1 text-muted text-sm">No choice matches.</p>
        )}
      </div>
    </>
  );
}
