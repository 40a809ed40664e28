import { beginWait } from "./long-waits.ts";
import { pageStay } from "./page-stay.ts";

/** As much of `indexedDB` as Dexie uses. */
type Factory = Pick<IDBFactory, "open" | "deleteDatabase" | "databases">;

function watchTransaction(transaction: IDBTransaction): IDBTransaction {
  const { left } = pageStay;
  const endWait = beginWait("storage");

  // This undoes the whole of it, and whoever asked hears that it failed. Committing is no way out:
  // Safari freezes a transaction that was still waiting its turn.
  function letGo(): void {
    try {
      transaction.abort();
    } catch {
      // It is committing already, and needs the page no more.
    }
  }

  function end(): void {
    endWait();
    left.removeEventListener("abort", letGo);
    // Safari's word for a connection that it has lost. Once that is closed, Dexie opens another.
    if (transaction.error?.name === "UnknownError") transaction.db.close();
  }

  left.addEventListener("abort", letGo);
  transaction.addEventListener("complete", end);
  transaction.addEventListener("abort", end);
  return transaction;
}

function watchConnection(connection: IDBDatabase): void {
  const begin = connection.transaction.bind(connection);
  connection.transaction = (...scope) => {
    // Dexie takes this for a closed connection, and tries again once it has opened the next.
    if (pageStay.left.aborted) throw new DOMException("The page was left.", "InvalidStateError");
    return watchTransaction(begin(...scope));
  };
}

/**
 * The browser's IndexedDB, but no transaction outlasts the page's stay, no wait goes unnoticed
 * and a lost connection is dropped.
 */
export function watchedIndexedDb(): Factory {
  return {
    databases: () => indexedDB.databases(),
    deleteDatabase: (name) => indexedDB.deleteDatabase(name),

    open(name, version) {
      const request = indexedDB.open(name, version);
      const endWait = beginWait("storage");
      request.addEventListener("error", endWait);
      request.addEventListener("upgradeneeded", () => {
        if (request.transaction) watchTransaction(request.transaction);
      });
      request.addEventListener("success", () => {
        endWait();
        watchConnection(request.result);
      });
      return request;
    },
  };
}
