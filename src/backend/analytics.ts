declare global {
  interface Window {
    dataLayer?: object[];
  }
}

/** Ids in a path name a person or a place, and the query can hold anything. */
export function anonymousPath(pathname: string): string {
  return pathname
    .replace(/^\/(contact|precinct|events)\/.+/, "/$1/:id")
    .replace(/[^/]*(@|%40|\d{7})[^/]*/g, ":hidden");
}

/**
 * Adds an event to `window.dataLayer`, for whatever tag the campaign installs. Details are our own
 * words and numbers, never anything that someone typed.
 */
export function track(event: string, details: Record<string, string | number> = {}): void {
  window.dataLayer ??= [];
  window.dataLayer.push({ event, page_path: anonymousPath(location.pathname), ...details });
}

export async function trackWebVitals(): Promise<void> {
  const { onCLS, onFCP, onINP, onLCP, onTTFB } = await import("web-vitals");
  for (const watch of [onCLS, onFCP, onINP, onLCP, onTTFB]) {
    watch(({ name, value, rating }) => track("web_vital", { name, value, rating }));
  }
}
