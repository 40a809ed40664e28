// What a visitor chooses from, by the value that is stored. The first is the default.

export const INQUIRY_TYPES: Record<string, string> = {
  general: "General inquiry",
  interview: "Interview request",
  statement: "Statement request",
  event: "Event coverage",
  fact_check: "Fact check",
  other: "Other",
};

export const INTERESTS: Record<string, string> = {
  question: "A question",
  volunteer: "Volunteering",
  donate: "Donating",
  "yard-sign": "A yard sign",
  event: "An event",
  other: "Something else",
};
