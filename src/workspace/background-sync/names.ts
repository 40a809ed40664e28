// A page and a worker of different versions can meet, so these never change.

export const SYNC_TAG = "send-queue";

/** The Web Lock that a signed-in page shares while it is visible. */
export const IN_VIEW = "app in view";
