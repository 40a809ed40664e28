import { z } from "zod";

export const CHANNELS = ["email", "text", "call"] as const;

export type Channel = (typeof CHANNELS)[number];

/** What `private.standing` gives. */
export const standingSchema = z.enum(["agreed", "not_asked", "opted_out"]);

export type Standing = z.infer<typeof standingSchema>;

/** A channel is null, or left out, where there is no address or number for it. */
export type Standings = Partial<Record<Channel, Standing | null>>;

export const standingsSchema = z.partialRecord(z.enum(CHANNELS), standingSchema.nullable());

/** As in "opted out of texts". */
export const CHANNEL_NOUNS: Record<Channel, string> = {
  email: "e-mail",
  text: "texts",
  call: "calls",
};

/** "e-mail, texts, and calls". */
export function listChannels(channels: Channel[]): string {
  return new Intl.ListFormat("en-US").format(channels.map((channel) => CHANNEL_NOUNS[channel]));
}

export const CHANNEL_WORDS: Record<Channel, string> = {
  email: "E-mail",
  text: "Texts",
  call: "Calls",
};

export const STANDING_WORDS: Record<Standing, string> = {
  agreed: "Agreed",
  not_asked: "Not asked",
  opted_out: "Opted out",
};

/** A call needs no yes, so "Not asked" would only look like a warning. */
export function standingsToShow(standings: Standings): { channel: Channel; standing: Standing }[] {
  return CHANNELS.flatMap((channel) => {
    const standing = standings[channel];
    if (!standing || (channel === "call" && standing === "not_asked")) return [];
    return { channel, standing };
  });
}
