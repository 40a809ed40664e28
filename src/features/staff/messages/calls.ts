/** The first part of every query's key here, since each action changes the outbox. */
export const OUTBOX = "outbox";
