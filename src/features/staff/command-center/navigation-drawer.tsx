import { MenuIcon, X } from "lucide-react";
import { Dialog } from "radix-ui";
import { useState } from "react";
import { useLocation } from "react-router-dom";
import { Button } from "#ui/button.tsx";
import { Navigation } from "./navigation.tsx";
import type { Section } from "./pages.ts";

/** The navigation, folded behind a button where there is no room beside the page. */
export function NavigationDrawer({ sections }: { sections: Section[] }) {
  // It belongs to the page that it was opened over, so Back closes it too.
  const { pathname } = useLocation();
  const [openOver, setOpenOver] = useState<string | null>(null);
  if (openOver !== null && openOver !== pathname) setOpenOver(null);

  return (
    <Dialog.Root
      open={openOver !== null}
      onOpenChange={(isOpen) => setOpenOver(isOpen ? pathname : null)}
    >
      <Dialog.Trigger asChild>
        <Button variant="quiet" size="icon" aria-label="Menu" className="desk:hidden">
          <MenuIcon />
        </Button>
      </Dialog.Trigger>
      <Dialog.Portal>
        <Dialog.Overlay className="fixed inset-0 z-40 bg-scrim" />
        <Dialog.Content
          aria-describedby={undefined}
          className="fixed inset-y-0 left-0 z-40 w-80 max-w-full shadow-raised outline-none"
        >
          <Dialog.Title className="sr-only">Menu</Dialog.Title>
          <Dialog.Close asChild>
            <Button
              variant="quiet"
              size="icon"
              aria-label="Close menu"
              className="absolute top-1 right-1 text-on-brand -outline-offset-2
                [--color-focus:var(--color-accent)]"
            >
              <X />
            </Button>
          </Dialog.Close>
          <Navigation sections={sections} onChoose={() => setOpenOver(null)} />
        </Dialog.Content>
      </Dialog.Portal>
    </Dialog.Root>
  );
}
