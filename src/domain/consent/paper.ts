import { type ConsentWording, type ShownWording, shownOn } from "./consent.ts";

export const SHEETS = {
  printed: "The sheet printed from Booth",
  other: "Another sheet",
  none: "No sheet: they told me",
};

/** What the typist says the people signed. `email` and `text` are copied from another sheet. */
export type Paper = { sheet: keyof typeof SHEETS } & Partial<ConsentWording>;

export type KnownWordings = { spoken: ConsentWording; printed: ConsentWording };

export const LONGEST_WORDING = 1000;

export function wordingOf(paper: Paper, { spoken, printed }: KnownWordings): ShownWording {
  if (paper.sheet === "none") return spoken;
  const copied = { email: paper.email?.trim() ?? "", text: paper.text?.trim() ?? "" };
  return shownOn("paper", paper.sheet === "printed" ? printed : copied);
}

/** A box that anyone ticked needs its wording. */
export function paperErrors(
  wording: ConsentWording,
  rows: Array<{ email_consent: boolean; text_consent: boolean }>,
): Partial<ConsentWording> {
  const missing = (["email", "text"] as const).filter(
    (channel) => !wording[channel] && rows.some((row) => row[`${channel}_consent`]),
  );
  return Object.fromEntries(
    missing.map((channel) => [channel, "Type what the sheet says beside this box, or untick it."]),
  );
}
