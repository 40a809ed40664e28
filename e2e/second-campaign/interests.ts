export const INTERESTS: Record<string, string> = { ferries: "Ferries" };

export const INTEREST_IDS = Object.keys(INTERESTS);
