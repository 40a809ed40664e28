import { useState } from "react";
import { plural, tidyLine } from "#domain/formats/text.ts";
import {
  describeNamesake,
  firstAddresses,
  nameOfPerson,
  type PersonSummary,
} from "#domain/people/summary.ts";
import { useCombobox } from "#ui/use-combobox.ts";
import { useSettled } from "#ui/use-settled.ts";
import { QueryError } from "#widgets/forms/query-error.tsx";
import { usePeopleSearch } from "./calls.ts";
import { KindBadges } from "./kind-badges.tsx";
import { SearchInput } from "./search-input.tsx";

const SHOWN = 7;

function Found({ person }: { person: PersonSummary }) {
  const details = [person.address, ...firstAddresses(person), describeNamesake(person)];
  return (
    <>
      <span className="flex flex-wrap items-center justify-between gap-x-2">
        <strong>{nameOfPerson(person)}</strong> <KindBadges person={person} />
      </span>{" "}
      <span className="text-muted text-sm">{details.filter(Boolean).join(" · ")}</span>
    </>
  );
}

type PersonPickerProps = {
  label: string;
  /** The id of a person who is not offered. */
  except?: string;
  /** For a page's own search box: `/` focuses it, and its list lies over the page. A dialog's takes up room. */
  isOverPage?: boolean;
  onPick(person: PersonSummary): void;
  /** Offered after the best few, and what Enter does unless one is marked. */
  onSeeAll?(search: string): void;
};

/** A search of everyone, which offers the best few as one types. */
export function PersonPicker({ label, except, isOverPage, onPick, onSeeAll }: PersonPickerProps) {
  const [typed, setTyped] = useState("");
  const text = tidyLine(typed);
  const search = useSettled(text);
  const query = usePeopleSearch(search, SHOWN);
  const found = (query.data ?? []).filter(({ id }) => id !== except);
  const isSearching = search !== text || query.isFetching;

  function leaveWith(act: () => void) {
    return () => {
      if (isOverPage) setTyped("");
      act();
    };
  }
  const seeAll = onSeeAll && leaveWith(() => onSeeAll(text));
  const people = found.slice(0, SHOWN).map((person) => ({
    id: person.id,
    choose: leaveWith(() => onPick(person)),
    content: <Found person={person} />,
  }));
  const rest = seeAll &&
    found.length > 0 && {
      id: "all",
      choose: seeAll,
      content: <strong className="text-action">See all results</strong>,
    };
  const options = rest ? [...people, rest] : people;
  const { isOpen, setOpen, inputProps, listProps, optionProps } = useCombobox({
    options,
    hasText: text !== "",
    onEnter: seeAll,
  });

  function status() {
    if (!isOpen || query.error) return "";
    if (isSearching) return "Searching…";
    if (found.length > SHOWN) return "Many people match. Add a word to narrow it down.";
    return found.length === 0
      ? "Nobody matches."
      : `${plural(found.length, "person", "people")} found.`;
  }

  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it only hears the focus leave the box and its list
    <div
      className="relative"
      onBlur={({ currentTarget, relatedTarget }) =>
        isOverPage && !currentTarget.contains(relatedTarget) && setOpen(false)
      }
    >
      <SearchInput
        {...inputProps}
        aria-label={label}
        hasShortcut={isOverPage}
        value={typed}
        onFocus={() => setOpen(true)}
        onChange={(value) => {
          setTyped(value);
          setOpen(true);
        }}
      />
      <p aria-live="polite" className="sr-only">
        {status()}
      </p>
      {isOpen && (
        <div
          tabIndex={-1}
          className={`mt-1 rounded-control border border-line bg-surface outline-none
            ${isOverPage ? "absolute inset-x-0 z-10 shadow-raised" : ""}`}
        >
          <QueryError title="Failed to search" query={query} />
          {options.length === 0 && !query.error && (
            <p aria-hidden className="p-3 text-muted">
              {status()}
            </p>
          )}
          {options.length > 0 && (
            // biome-ignore lint/a11y/useAriaPropsSupportedByRole: listProps makes it a listbox
            <div {...listProps} aria-label="People" className="divide-y divide-line">
              {options.map((option) => (
                <div
                  key={option.id}
                  {...optionProps(option)}
                  className="grid min-h-target scroll-my-20 cursor-pointer grid-cols-1 content-center px-3 py-1.5 -outline-offset-2
                    outline-focus hover:bg-sunken/50 aria-selected:bg-sunken/50 aria-selected:outline-2"
                >
                  {option.content}
                </div>
              ))}
            </div>
          )}
          {!seeAll && found.length > SHOWN && (
            <p aria-hidden className="border-line border-t p-3 text-muted text-sm">
              {status()}
            </p>
          )}
        </div>
      )}
    </div>
  );
}
