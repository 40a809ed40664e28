import { pageStay } from "./page-stay.ts";

/** As much of a Dexie database as this needs. */
type Database = {
  open(): Promise<unknown>;
  close(options: { disableAutoOpen: boolean }): void;
  hasFailed(): boolean;
  hasBeenClosed(): boolean;
};

/**
 * Dexie gives a database up for good when it once fails to open, as it can while the browser is
 * clearing storage. With this addon the next read or write tries again. While the page is away,
 * that waits for its return.
 */
export function reopening(db: Database): void {
  const open = db.open.bind(db);
  function forgetFailure(): void {
    if (db.hasFailed() && !db.hasBeenClosed()) db.close({ disableAutoOpen: false });
  }

  db.open = () =>
    (pageStay.left.aborted ? pageStay.nextReturn().then(open) : open()).catch((error) => {
      // Only after the work that waited has heard of it, or that would try again without end.
      setTimeout(forgetFailure);
      throw error;
    });
}
