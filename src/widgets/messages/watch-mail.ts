import { allWaiting, type Progress } from "#domain/messages/email-outcome.ts";

/** Long enough for a few e-mails to go. Whatever takes longer is called queued. */
const LOOK_AFTER_MS = [0, 1000, 3000];

/** Looks a few times, until `isOver`. Gives the last that it saw, or `first` if it saw nothing. */
export async function watchMail<Seen>(
  first: Seen,
  look: () => Promise<Seen | undefined>,
  isOver: (seen: Seen) => boolean,
): Promise<Seen> {
  let seen = first;
  for (const delay of LOOK_AFTER_MS) {
    await new Promise((resolve) => setTimeout(resolve, delay));
    // The mail is queued whether or not this can see it.
    const latest = await look().catch(() => undefined);
    if (latest === undefined) break;
    seen = latest;
    if (isOver(seen)) break;
  }
  return seen;
}

/** How far `count` messages that have just been queued get in a few seconds. */
export function watchProgress(
  count: number,
  look: () => Promise<Progress | undefined>,
): Promise<Progress> {
  return watchMail(allWaiting(count), look, ({ waiting }) => waiting === 0);
}
