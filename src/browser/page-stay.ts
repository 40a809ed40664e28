// Safari keeps a page that was left in its back/forward cache, frozen along with whatever it
// held. Later pages then wait for those things without end, so a page lets go as it leaves.

/** The time from when a page is opened, or comes back, until it is left. */
export class PageStay {
  #stay = new AbortController();
  readonly #returns = new EventTarget();

  constructor(page: Partial<EventTarget>) {
    const comeBack = () => {
      if (!this.left.aborted) return;
      this.#stay = new AbortController();
      this.#returns.dispatchEvent(new Event("return"));
    };
    page.addEventListener?.("pagehide", () => this.#stay.abort());
    page.addEventListener?.("pageshow", comeBack);
  }

  /** Aborts when the present stay ends, and is aborted for as long as the page is away. */
  get left(): AbortSignal {
    return this.#stay.signal;
  }

  onReturn(listener: () => void, options: { signal?: AbortSignal; once?: boolean }): void {
    this.#returns.addEventListener("return", listener, options);
  }

  nextReturn(): Promise<void> {
    return new Promise((resolve) => this.onReturn(resolve, { once: true }));
  }
}

/** A service worker, or the build, never leaves. */
export const pageStay = new PageStay(globalThis);
