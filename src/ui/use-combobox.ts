import { type KeyboardEvent, type MouseEvent, useId, useState } from "react";

export type Option = { id: string; choose(): void };

type ComboboxOptions = {
  options: Option[];
  /** Whether there is anything to open. */
  hasText: boolean;
  /** Enter with no option marked. */
  onEnter?: (() => void) | undefined;
};

/** The keys and attributes of ARIA's combobox. The focus stays in the box, and the arrows move a mark. */
export function useCombobox({ options, hasText, onEnter }: ComboboxOptions) {
  const listId = useId();
  const [isDismissed, setDismissed] = useState(false);
  // By id, so that a late answer cannot put someone else under the mark.
  const [markedId, mark] = useState<string>();
  const isOpen = hasText && !isDismissed;
  const marked = isOpen ? options.find(({ id }) => id === markedId) : undefined;
  const elementId = ({ id }: Option) => `${listId}-${id}`;

  function move(step: 1 | -1) {
    const from = marked ? options.indexOf(marked) : Math.min(0, -step);
    const next = options.at((from + step) % options.length);
    setDismissed(false);
    mark(next?.id);
    if (next) document.getElementById(elementId(next))?.scrollIntoView({ block: "nearest" });
  }

  function setOpen(open: boolean) {
    setDismissed(!open);
    mark(undefined);
  }

  function onKeyDown(event: KeyboardEvent) {
    const keys: Record<string, (() => void) | undefined> = {
      ArrowDown: () => move(1),
      ArrowUp: () => move(-1),
      Enter: () => (marked?.choose ?? onEnter)?.(),
      // A second Escape is the browser's, which empties a search box.
      Escape: isOpen ? () => setOpen(false) : undefined,
    };
    const act = keys[event.key];
    if (!act || event.nativeEvent.isComposing) return;
    event.preventDefault();
    act();
  }

  const isExpanded = isOpen && options.length > 0;
  return {
    isOpen,
    setOpen,
    inputProps: {
      role: "combobox",
      "aria-autocomplete": "list" as const,
      "aria-expanded": isExpanded,
      "aria-controls": isExpanded ? listId : undefined,
      "aria-activedescendant": marked && elementId(marked),
      onKeyDown,
    },
    listProps: { id: listId, role: "listbox" },
    optionProps: (option: Option) => ({
      id: elementId(option),
      role: "option",
      "aria-selected": option === marked,
      onMouseDown: (event: MouseEvent) => event.preventDefault(),
      onClick: option.choose,
    }),
  };
}
