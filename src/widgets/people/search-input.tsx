import { Search } from "lucide-react";
import { type ComponentProps, useRef } from "react";
import { KeyCap } from "#ui/key-cap.tsx";
import { useShortcuts } from "#ui/use-shortcuts.ts";
import { LONGEST_SEARCH } from "./calls.ts";

type SearchInputProps = Omit<ComponentProps<"input">, "onChange" | "value"> & {
  value: string;
  onChange(value: string): void;
  /** Lets the `/` key focus it. */
  hasShortcut?: boolean | undefined;
};

export function SearchInput({ onChange, hasShortcut, ...input }: SearchInputProps) {
  const box = useRef<HTMLInputElement>(null);
  useShortcuts(
    hasShortcut
      ? {
          "/": () => {
            box.current?.focus();
            box.current?.select();
          },
        }
      : {},
  );
  return (
    <div className="relative">
      <Search className="pointer-events-none absolute top-1/2 left-3 size-5 -translate-y-1/2 text-muted" />
      <input
        ref={box}
        type="search"
        placeholder="Name, address, phone, e-mail or id"
        autoComplete="off"
        autoCapitalize="off"
        autoCorrect="off"
        spellCheck={false}
        maxLength={LONGEST_SEARCH}
        aria-keyshortcuts={hasShortcut ? "/" : undefined}
        className="peer block min-h-target w-full rounded-control border border-edge bg-surface py-2 pr-3
          pl-10 placeholder:text-muted focus-visible:outline-offset-0"
        onChange={({ target }) => onChange(target.value)}
        {...input}
      />
      {hasShortcut && !input.value && (
        <span className="pointer-events-none absolute top-1/2 right-3 flex -translate-y-1/2 text-muted peer-focus:hidden">
          <KeyCap>/</KeyCap>
        </span>
      )}
    </div>
  );
}
