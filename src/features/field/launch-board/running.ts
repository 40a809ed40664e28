import type { LaunchBoard } from "#domain/events/launch-board.ts";

/** What each part of the page is given. */
export type Running = { eventId: string; board: LaunchBoard };

export type RunningDialog = Running & { onClose(): void };

/** The server's refusals are written for people. */
export const inItsWords = (cause: unknown) => (cause as Error).message;
