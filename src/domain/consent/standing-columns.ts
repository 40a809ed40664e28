import { z } from "zod";
import {
  CHANNEL_NOUNS,
  CHANNELS,
  type Channel,
  STANDING_WORDS,
  type Standings,
} from "./standing.ts";

/** From `private.former_opt_outs`. */
export const formerOptOutSchema = z.object({ address: z.string(), channel: z.enum(CHANNELS) });

export function describeFormerOptOut({ address, channel }: z.infer<typeof formerOptOutSchema>) {
  return `${address} opted out of ${CHANNEL_NOUNS[channel]}`;
}

/** The same in every export. A cell is empty where there is no address or number. */
export function standingColumns<Row>(standingsOf: (row: Row) => Standings) {
  const cell = (channel: Channel) => (row: Row) => {
    const standing = standingsOf(row)[channel];
    return standing ? STANDING_WORDS[standing] : null;
  };
  return {
    "E-mail standing": cell("email"),
    "Text standing": cell("text"),
    "Call standing": cell("call"),
  };
}
