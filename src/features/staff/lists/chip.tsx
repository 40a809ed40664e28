import type { ComponentProps } from "react";

/** A small button among many. With `aria-pressed` it shows whether it is chosen. */
export function Chip({ className = "", ...button }: ComponentProps<"button">) {
  return (
    <button
      type="button"
      className={`wrap-anywhere inline-flex min-h-target min-w-target touch-manipulation items-center
        justify-center gap-1 rounded-control border border-edge bg-surface px-3 text-left font-bold
        leading-tight hover:bg-sunken aria-pressed:border-action aria-pressed:bg-action
        aria-pressed:text-on-action ${className}`}
      {...button}
    />
  );
}
