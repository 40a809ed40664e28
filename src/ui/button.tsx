import { Slot } from "radix-ui";
import type { ComponentProps } from "react";

const VARIANTS = {
  primary: "border-action bg-action text-on-action hover:brightness-110",
  secondary: "border-edge bg-surface text-ink hover:bg-sunken",
  quiet: "border-transparent hover:bg-ink/8",
  danger: "border-alert bg-alert text-surface hover:brightness-110",
};

const SIZES = {
  normal: "min-h-target px-4",
  large: "min-h-15 px-6 text-xl",
  icon: "size-target shrink-0",
};

type ButtonProps = ComponentProps<"button"> & {
  variant?: keyof typeof VARIANTS;
  size?: keyof typeof SIZES;
  /** Dresses the child, such as a link, as a button. */
  asChild?: boolean;
};

export function Button({
  variant = "secondary",
  size = "normal",
  asChild = false,
  className = "",
  ...props
}: ButtonProps) {
  const Element = asChild ? Slot.Root : "button";
  return (
    <Element
      type={asChild ? undefined : "button"}
      className={`inline-flex touch-manipulation items-center justify-center gap-2 rounded-control
        border font-bold wrap-normal active:translate-y-px disabled:opacity-60 ${VARIANTS[variant]}
        ${SIZES[size]} ${className}`}
      {...props}
    />
  );
}
