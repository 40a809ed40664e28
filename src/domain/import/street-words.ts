const oneOf = (words: string) => {
  const pattern = new RegExp(String.raw`^(?:${words})\.?$`, "i");
  return (word = "") => pattern.test(word);
};

const ROUTES = "hwy|highway|route|rte|rt|rd|road|us|sr|cr|fm|interstate";
const IN_TOWN =
  "st|street|ave?|avenue|dr|drive|ln|lane|ct|court|cir|circle|pl|place|blvd|boulevard";
const TYPES = `${ROUTES}|${IN_TOWN}|way|pkwy|parkway|trl|trail|terr?|terrace|pike|tpke|turnpike|expy|expressway|fwy|freeway`;
const ALSO_IN_NAMES =
  "broadway|loop|run|row|path|pass|walk|alley|aly|bend|bnd|cove|cv|crossing|xing|square|sq|plaza|plz|" +
  "mall|trace|trce|ridge|rdg|point|pt|crescent|cres|bypass|byp|extension|ext|circuit|commons";
const SHORT_DIRECTIONS = String.raw`[ns]\.?[ew]|[nsew]|(?:north|south)(?:east|west)`;

/** One that is seldom a part of a town's name. */
export const isStreetType = oneOf(TYPES);

export const mayEndStreet = oneOf(`${TYPES}|${ALSO_IN_NAMES}`);

/** A number after it is the road's own. */
export const isRoute = oneOf(ROUTES);

/** A number after it is a unit. */
export const isTownStreetType = oneOf(IN_TOWN);

export const isDirection = oneOf(`${SHORT_DIRECTIONS}|north|south|east|west`);

/** "West" may begin a town, and "NW" cannot. */
export const isStreetDirection = oneOf(SHORT_DIRECTIONS);

/** Whether these words could be a street: "N" alone is not one. */
export const namesStreet = (words: string[]) => words.some((word) => !isDirection(word));
