import { pageStay } from "#browser/page-stay.ts";
import type { DraftKey } from "#domain/forms/drafts.ts";
import type { PhoneDatabase } from "./database.ts";
import { withSecondTry } from "./storage-health.ts";

type Change<Value> = { draft: Value | null };

type Parked<Value> = Change<Value> & { replacesStored: boolean };

/**
 * One form's draft on the phone. Leaving a page undoes its unfinished writes, so the last of them
 * is parked in sessionStorage, which takes it at once, until the draft is next read.
 */
export class StoredDraft<Value> {
  readonly #db: PhoneDatabase;
  readonly #key: DraftKey;
  readonly #parkedAt: string;
  #unwritten: Change<Value> | null = null;
  #isStored = false;
  #isBeingSaved = false;

  constructor(db: PhoneDatabase, key: DraftKey) {
    this.#db = db;
    this.#key = key;
    this.#parkedAt = `${db.name} draft ${key}`;
  }

  async read(): Promise<Value | null> {
    const stored = (await withSecondTry(() => this.#db.drafts.get(this.#key))) ?? null;
    if (this.#unwritten) return this.#unwritten.draft;
    this.#isStored = stored !== null;

    const parked: Parked<Value> | null = JSON.parse(
      sessionStorage.getItem(this.#parkedAt) ?? "null",
    );
    sessionStorage.removeItem(this.#parkedAt);
    // If what it was to replace has gone, another tab has saved or discarded this draft.
    if (!parked || (parked.replacesStored && !this.#isStored)) return stored as Value | null;
    this.write(parked.draft).catch(console.error);
    return parked.draft;
  }

  async write(draft: Value | null): Promise<void> {
    const change = { draft };
    const { drafts } = this.#db;
    const { left } = pageStay;
    const park = () => this.#unwritten === change && this.#park(change);
    this.#unwritten = change;
    left.addEventListener("abort", park);

    await withSecondTry(async () => {
      // A second try must not land on top of a later keystroke, or of a save.
      if (this.#unwritten !== change || this.#isBeingSaved) return;
      await (draft ? drafts.put(draft, this.#key) : drafts.delete(this.#key));
      this.#isStored = Boolean(draft);
      if (this.#unwritten === change) this.#unwritten = null;
    }).finally(() => left.removeEventListener("abort", park));
  }

  get isBeingSaved(): boolean {
    return this.#isBeingSaved;
  }

  /** `save` deletes the draft, with `remove`, in the transaction that queues it. */
  async saveBy(save: (remove: () => Promise<void>) => Promise<void>): Promise<void> {
    this.#isBeingSaved = true;
    try {
      await save(() => this.#db.drafts.delete(this.#key));
      this.replacedBy(null);
    } finally {
      this.#isBeingSaved = false;
    }
  }

  /** Something else has written the draft, so what was still to be written here is out of date. */
  replacedBy(draft: Value | null): void {
    this.#unwritten = null;
    this.#isStored = draft !== null;
  }

  #park({ draft }: Change<Value>): void {
    const parked: Parked<Value> = { draft, replacesStored: this.#isStored };
    try {
      sessionStorage.setItem(this.#parkedAt, JSON.stringify(parked));
      this.#unwritten = null;
    } catch {
      // There is no room. The page still holds it, and writes it again if it comes back.
    }
  }
}
