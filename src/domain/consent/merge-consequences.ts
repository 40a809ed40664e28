import { addressKey } from "./consent.ts";
import { CHANNEL_NOUNS, CHANNELS, type Channel, type Standings } from "./standing.ts";

/** An e-mail address or a number. */
export type Way = { address: string; standings: Standings };

/** `opens` is set where someone who had opted out can be reached after the merge. */
export type Consequence = { words: string; opens: boolean };

const REACHED: Record<Channel, string> = { email: "e-mailed", text: "texted", call: "called" };

function consequenceOn(channel: Channel, kept: Way, dropped: Way): Consequence | undefined {
  const [stays, goes] = [kept.standings[channel], dropped.standings[channel]];
  const noun = CHANNEL_NOUNS[channel];
  if (goes === "opted_out") {
    const fact = `${dropped.address} opted out of ${noun}. That stays in force, and the contact will show it.`;
    if (stays === "opted_out") return { words: fact, opens: false };
    const once = channel === "text" && stays !== "agreed" ? " if they agree" : "";
    const opening = `It does not cover ${kept.address}, where they can be ${REACHED[channel]}${once}.`;
    return { words: `${fact} ${opening}`, opens: true };
  }
  if (goes !== "agreed" || stays === "agreed") return undefined;
  const state = stays === "opted_out" ? "has opted out" : "has not been asked";
  return {
    words: `${dropped.address} agreed to ${noun}. That does not pass to ${kept.address}, which ${state}.`,
    opens: false,
  };
}

/** What becomes of the opt-outs and the consent of the address that a merge does not keep. */
export function mergeConsequences(kept: Way, dropped: Way): Consequence[] {
  if (addressKey(kept.address) === addressKey(dropped.address)) return [];
  const isEmail = kept.address.includes("@");
  return CHANNELS.filter((channel) => (channel === "email") === isEmail).flatMap(
    (channel) => consequenceOn(channel, kept, dropped) ?? [],
  );
}
