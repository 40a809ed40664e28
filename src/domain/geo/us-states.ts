export type State = {
  fips: string;
  code: string;
  name: string;
  /** The first three digits of its ZIP codes. A few states have others besides. */
  zips: [first: number, last: number];
};

export const STATES: State[] = [
  { fips: "01", code: "AL", name: "Alabama", zips: [350, 369] },
  { fips: "02", code: "AK", name: "Alaska", zips: [995, 999] },
  { fips: "04", code: "AZ", name: "Arizona", zips: [850, 865] },
  { fips: "05", code: "AR", name: "Arkansas", zips: [716, 729] },
  { fips: "06", code: "CA", name: "California", zips: [900, 961] },
  { fips: "08", code: "CO", name: "Colorado", zips: [800, 816] },
  { fips: "09", code: "CT", name: "Connecticut", zips: [60, 69] },
  { fips: "10", code: "DE", name: "Delaware", zips: [197, 199] },
  { fips: "11", code: "DC", name: "District of Columbia", zips: [200, 200] },
  { fips: "12", code: "FL", name: "Florida", zips: [320, 349] },
  { fips: "13", code: "GA", name: "Georgia", zips: [300, 319] },
  { fips: "15", code: "HI", name: "Hawaii", zips: [967, 968] },
  { fips: "16", code: "ID", name: "Idaho", zips: [832, 838] },
  { fips: "17", code: "IL", name: "Illinois", zips: [600, 629] },
  { fips: "18", code: "IN", name: "Indiana", zips: [460, 479] },
  { fips: "19", code: "IA", name: "Iowa", zips: [500, 528] },
  { fips: "20", code: "KS", name: "Kansas", zips: [660, 679] },
  { fips: "21", code: "KY", name: "Kentucky", zips: [400, 427] },
  { fips: "22", code: "LA", name: "Louisiana", zips: [700, 714] },
  { fips: "23", code: "ME", name: "Maine", zips: [39, 49] },
  { fips: "24", code: "MD", name: "Maryland", zips: [206, 219] },
  { fips: "25", code: "MA", name: "Massachusetts", zips: [10, 27] },
  { fips: "26", code: "MI", name: "Michigan", zips: [480, 499] },
  { fips: "27", code: "MN", name: "Minnesota", zips: [550, 567] },
  { fips: "28", code: "MS", name: "Mississippi", zips: [386, 397] },
  { fips: "29", code: "MO", name: "Missouri", zips: [630, 658] },
  { fips: "30", code: "MT", name: "Montana", zips: [590, 599] },
  { fips: "31", code: "NE", name: "Nebraska", zips: [680, 693] },
  { fips: "32", code: "NV", name: "Nevada", zips: [889, 898] },
  { fips: "33", code: "NH", name: "New Hampshire", zips: [30, 38] },
  { fips: "34", code: "NJ", name: "New Jersey", zips: [70, 89] },
  { fips: "35", code: "NM", name: "New Mexico", zips: [870, 884] },
  { fips: "36", code: "NY", name: "New York", zips: [100, 149] },
  { fips: "37", code: "NC", name: "North Carolina", zips: [270, 289] },
  { fips: "38", code: "ND", name: "North Dakota", zips: [580, 588] },
  { fips: "39", code: "OH", name: "Ohio", zips: [430, 459] },
  { fips: "40", code: "OK", name: "Oklahoma", zips: [730, 749] },
  { fips: "41", code: "OR", name: "Oregon", zips: [970, 979] },
  { fips: "42", code: "PA", name: "Pennsylvania", zips: [150, 196] },
  { fips: "44", code: "RI", name: "Rhode Island", zips: [28, 29] },
  { fips: "45", code: "SC", name: "South Carolina", zips: [290, 299] },
  { fips: "46", code: "SD", name: "South Dakota", zips: [570, 577] },
  { fips: "47", code: "TN", name: "Tennessee", zips: [370, 385] },
  { fips: "48", code: "TX", name: "Texas", zips: [750, 799] },
  { fips: "49", code: "UT", name: "Utah", zips: [840, 847] },
  { fips: "50", code: "VT", name: "Vermont", zips: [50, 59] },
  { fips: "51", code: "VA", name: "Virginia", zips: [220, 246] },
  { fips: "53", code: "WA", name: "Washington", zips: [980, 994] },
  { fips: "54", code: "WV", name: "West Virginia", zips: [247, 268] },
  { fips: "55", code: "WI", name: "Wisconsin", zips: [530, 549] },
  { fips: "56", code: "WY", name: "Wyoming", zips: [820, 831] },
];

function letters(text: string): string {
  return text.toUpperCase().replace(/[^A-Z]/g, "");
}

let byLetters: Map<string, State> | undefined;

/** By its name or its postal code, however that is spaced or punctuated. */
export function stateCalled(text: string): State | null {
  byLetters ??= new Map(
    STATES.flatMap((state) =>
      [state.code, letters(state.name)].map((key) => [key, state] as const),
    ),
  );
  return byLetters.get(letters(text)) ?? null;
}

export function stateWithFips(fips: string): State | null {
  return STATES.find((state) => state.fips === fips) ?? null;
}

export function stateWithZipCode(zipCode: string): State | null {
  const region = Number(/^(\d{3})\d\d/.exec(zipCode)?.[1]);
  return STATES.find(({ zips: [first, last] }) => first <= region && region <= last) ?? null;
}

/** A remark on a ZIP code that belongs to another state than the one written with it, or null. */
export function doubtAboutZipCode(zipCode: string | null, state: State | null): string | null {
  const code = zipCode?.match(/^\s*(\d{5})/)?.[1];
  if (!code || !state) return null;
  const home = stateWithZipCode(code);
  if (!home || home.code === state.code) return null;
  return `The ZIP code ${code} is in ${home.name}, but the address says ${state.name}.`;
}
