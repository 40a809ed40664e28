import { ChevronDown } from "lucide-react";
import { type ReactNode, useState } from "react";

type ColumnsPanelProps = {
  /** The fields that have a column. */
  used: string[];
  leftOut?: number;
  startsOpen: boolean;
  children: ReactNode;
};

/** Sums up how a file's columns are read, and opens on a choice for each. */
export function ColumnsPanel({ used, leftOut = 0, startsOpen, children }: ColumnsPanelProps) {
  const [isOpen, setIsOpen] = useState(startsOpen);
  return (
    <details
      open={isOpen}
      onToggle={({ currentTarget }) => setIsOpen(currentTarget.open)}
      className="group rounded-card border border-line bg-surface"
    >
      <summary className="flex min-h-target cursor-pointer items-center gap-3 rounded-card px-4 py-2">
        <span className="min-w-0 flex-1">
          <strong className="block">Columns</strong>
          <span className="text-muted text-sm">
            {used.join(" · ") || "None chosen"}
            {leftOut > 0 && ` (${leftOut} left out)`}
          </span>
        </span>
        <span className="font-bold text-action group-open:hidden">Change</span>
        <ChevronDown className="size-5 group-open:rotate-180" />
      </summary>
      {isOpen && (
        <div className="grid grid-cols-1 gap-3 px-4 pb-4 sm:grid-cols-2 lg:grid-cols-3">
          {children}
        </div>
      )}
    </details>
  );
}
