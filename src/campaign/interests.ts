/**
 * The issues on which a supporter can note where a contact stands: 20 at most. An id is lower-case
 * letters and hyphens, and notes are stored under it.
 */
export const INTERESTS: Record<string, string> = {
  economy: "Economy",
  healthcare: "Healthcare",
  education: "Education",
  agriculture: "Agriculture",
  infrastructure: "Infrastructure",
};

export const INTEREST_IDS = Object.keys(INTERESTS);
