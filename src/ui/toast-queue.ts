const TOAST_LIMIT = 20;

export type Toast = { title: string; description?: string; tone?: "good" | "alert" };

export type QueuedToast = Toast & { id: string };

/** Newest first. Past the limit, the oldest go. */
export function withToast(toasts: QueuedToast[], toast: QueuedToast): QueuedToast[] {
  return [toast, ...toasts].slice(0, TOAST_LIMIT);
}
