import { type ReactNode, useId } from "react";
import { useEarlyInput } from "./use-early-input.ts";

type CheckboxProps = {
  label: string;
  description?: ReactNode;
  checked: boolean;
  disabled?: boolean;
  onChange(checked: boolean): void;
  className?: string;
};

/** The label's ::after stretches over the row, so the description is a target too. */
export function Checkbox({
  label,
  description,
  checked,
  disabled,
  onChange,
  className = "",
}: CheckboxProps) {
  const id = useId();
  useEarlyInput(id, checked, onChange);
  return (
    <div className={`relative flex min-h-target items-center gap-3 ${className}`}>
      <input
        id={id}
        type="checkbox"
        checked={checked}
        disabled={disabled}
        onChange={({ target }) => onChange(target.checked)}
        aria-describedby={description ? `${id}-description` : undefined}
        className="z-1 size-7 shrink-0 cursor-pointer accent-action"
      />
      <div>
        <label htmlFor={id} className="cursor-pointer font-bold after:absolute after:inset-0">
          {label}
        </label>
        {description && (
          <p id={`${id}-description`} className="text-muted text-sm leading-tight">
            {description}
          </p>
        )}
      </div>
    </div>
  );
}
