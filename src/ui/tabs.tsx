import { Tabs as Radix } from "radix-ui";
import type { ReactNode } from "react";

type TabsProps<Tab extends string> = {
  tabs: Record<Tab, string>;
  current: Tab;
  onChange(tab: NoInfer<Tab>): void;
  /** The current tab's panel. It stays mounted, so what was typed carries across. */
  children: ReactNode;
  /** The panel's. */
  className?: string;
};

/** On a phone. */
const MOST_IN_A_LINE = 5;

export function Tabs<Tab extends string>({
  tabs,
  current,
  onChange,
  className = "",
  children,
}: TabsProps<Tab>) {
  const isLong = Object.keys(tabs).length > MOST_IN_A_LINE;
  return (
    <Radix.Root value={current} onValueChange={(tab) => onChange(tab as Tab)}>
      <Radix.List
        className={`mb-4 flex rounded-control bg-sunken ${isLong ? "flex-wrap max-sm:*:basis-1/3!" : ""}`}
      >
        {Object.entries<string>(tabs).map(([tab, label]) => (
          <Radix.Trigger
            key={tab}
            value={tab}
            className="min-h-target flex-1 rounded-control border border-transparent px-2 py-1 font-bold
              text-muted leading-tight wrap-normal
              aria-selected:border-edge aria-selected:bg-surface aria-selected:text-ink"
          >
            {label}
          </Radix.Trigger>
        ))}
      </Radix.List>
      <Radix.Content value={current} tabIndex={-1} className={`outline-none ${className}`}>
        {children}
      </Radix.Content>
    </Radix.Root>
  );
}
