import { X } from "lucide-react";
import { Toast as Radix } from "radix-ui";
import { createContext, type ReactNode, use, useCallback, useEffect, useState } from "react";
import { Button } from "./button.tsx";
import { type QueuedToast, type Toast, withToast } from "./toast-queue.ts";
import { TONES } from "./tone.ts";

const ToastContext = createContext<((toast: Toast) => void) | null>(null);

export function useToast(): (toast: Toast) => void {
  const toast = use(ToastContext);
  if (!toast) throw new Error("useToast must be used within a ToastProvider");
  return toast;
}

/** Toasts come in at the top, away from the main action. */
export function ToastProvider({ children }: { children: ReactNode }) {
  const [toasts, setToasts] = useState<QueuedToast[]>([]);
  const show = useCallback((toast: Toast) => {
    const id = crypto.randomUUID();
    setToasts((shown) => withToast(shown, { ...toast, id }));
  }, []);

  // Sending a form again answers the last complaint, which would otherwise stand over the success.
  useEffect(() => {
    const dropAlerts = () => setToasts((shown) => shown.filter(({ tone }) => tone !== "alert"));
    addEventListener("submit", dropAlerts, { capture: true });
    return () => removeEventListener("submit", dropAlerts, { capture: true });
  }, []);

  return (
    <ToastContext value={show}>
      {/* Outside Radix's provider, whose first change would discard a page still coming alive. */}
      {children}
      <Radix.Provider swipeDirection="up">
        {toasts.map(({ id, title, description, tone = "good" }) => (
          <Radix.Root
            key={id}
            duration={tone === "alert" ? 10_000 : 4000}
            onOpenChange={() => setToasts((shown) => shown.filter((toast) => toast.id !== id))}
            className={`pointer-events-auto flex animate-rise items-start rounded-control border
            border-current pl-4 shadow-raised ${TONES[tone]}`}
          >
            <div className="flex-1 py-3">
              <Radix.Title className="font-bold">{title}</Radix.Title>
              {description && <Radix.Description>{description}</Radix.Description>}
            </div>
            <Radix.Close asChild>
              <Button variant="quiet" size="icon" aria-label="Dismiss">
                <X className="size-5" />
              </Button>
            </Radix.Close>
          </Radix.Root>
        ))}
        <Radix.Viewport
          className="pointer-events-none fixed inset-x-3 top-17 z-50 mx-auto
          grid max-w-md gap-2 outline-none"
        />
      </Radix.Provider>
    </ToastContext>
  );
}
