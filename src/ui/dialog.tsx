import { X } from "lucide-react";
import { Dialog as Radix } from "radix-ui";
import { type FormEvent, type ReactNode, useState } from "react";
import { Button } from "./button.tsx";

type DialogProps = {
  title: ReactNode;
  description: ReactNode;
  isWide?: boolean;
  closeLabel?: string;
  onClose(): void;
  /** Makes the body and the actions one form. */
  onSubmit?(form: HTMLFormElement): void;
  actions?: ReactNode;
  children?: ReactNode;
};

/** Radix would select the first field's text, for the next keystroke to wipe out. */
function focusWithoutSelecting(event: Event): void {
  event.preventDefault();
  (event.target as HTMLElement).focus();
}

/** A sheet under the thumb on a phone, a window on a desk. It is open while it is rendered. */
export function Dialog({
  title,
  description,
  isWide,
  closeLabel = "Close",
  onClose,
  onSubmit,
  actions,
  children,
}: DialogProps) {
  const [opener] = useState(document.activeElement);

  function submit(event: FormEvent<HTMLFormElement>) {
    event.preventDefault();
    // React bubbles through portals, to any form that this dialog was opened from.
    event.stopPropagation();
    onSubmit?.(event.currentTarget);
  }

  return (
    <Radix.Root open onOpenChange={onClose}>
      <Radix.Portal>
        <Radix.Overlay
          className="fixed inset-0 z-40 flex items-end justify-center bg-scrim pt-4 md:items-center
            md:p-8"
        >
          <Radix.Content
            // A stray thumb must not throw away what was typed.
            onInteractOutside={(event) => onSubmit && event.preventDefault()}
            onOpenAutoFocus={focusWithoutSelecting}
            onCloseAutoFocus={() => opener instanceof HTMLElement && opener.focus()}
            className={`relative flex max-h-full w-full animate-rise flex-col rounded-t-card
              bg-surface shadow-raised outline-none md:rounded-card
              ${isWide ? "md:max-w-5xl" : "md:max-w-lg"}`}
          >
            <div className="p-4 pr-16 pb-2 md:px-6 md:pt-5">
              <Radix.Title className="pr-2 font-display font-semibold text-xl md:pr-10">
                {title}
              </Radix.Title>
              <Radix.Description className="mt-1 text-muted cramped:sr-only">
                {description}
              </Radix.Description>
            </div>
            <form noValidate onSubmit={submit} className="flex min-h-0 flex-col">
              {children && (
                <div
                  className="grid scroll-py-12 auto-rows-max grid-cols-1 gap-3 overflow-y-auto
                    overscroll-contain px-4 pt-1 pb-4 md:px-6"
                >
                  {children}
                </div>
              )}
              <div
                className={`flex flex-wrap justify-end gap-3 p-4
                  pb-[max(1rem,env(safe-area-inset-bottom))] *:grow empty:hidden md:px-6 md:*:grow-0
                  ${children ? "border-line border-t" : ""}`}
              >
                {actions}
              </div>
            </form>
            <Radix.Close asChild>
              <Button
                variant="quiet"
                size="icon"
                aria-label={closeLabel}
                className="absolute top-2 right-2"
              >
                <X />
              </Button>
            </Radix.Close>
          </Radix.Content>
        </Radix.Overlay>
      </Radix.Portal>
    </Radix.Root>
  );
}
