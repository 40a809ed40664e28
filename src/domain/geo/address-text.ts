import { fold } from "#domain/formats/text.ts";
import { doubtAboutZipCode, type State, stateCalled } from "./us-states.ts";

/** `street` may be a whole address, as people write one on a sign-up sheet. */
export type AddressParts = Partial<Record<"street" | "city" | "state" | "zipCode", string | null>>;

export type MailOnly = "po_box" | "rural_route";

export type AddressReading = {
  /** The address as a geocoder takes it. Null when it has no house number to look for. */
  line: string | null;
  /** Set when it says only where the mail goes. */
  mailOnly: MailOnly | null;
  zipCode: string | null;
  /** Only where the text leaves no doubt. */
  state: State | null;
};

const NUMBER = String.raw` ?(?:#|no|number)? ?\d+[a-z]?\b`;

function anyOf(...spellings: string[]): RegExp {
  return new RegExp(spellings.join("|"), "g");
}

const RURAL_ROUTE = anyOf(
  String.raw`\b(?:rural|star|highway contract) (?:route|rte?|(?:free )?delivery)\b(?:${NUMBER})?`,
  String.raw`\b(?:r ?r|r ?f ?d|h ?c(?: ?r)?|r rte?|r route|(?:highway|hwy) contract)${NUMBER}`,
  // After a house number, these are the names of roads.
  `^(?:route|rte?|r ?d)${NUMBER}`,
  String.raw`^(?:r ?r|r ?f ?d|hcr)(?=,|$| box\b)`,
);

const PO_BOX = anyOf(
  String.raw`\b(?:p ?[o0]|post(?:al)?(?: office)?) ?(?:box|bx|drawer)(?:${NUMBER}|\b)`,
  String.raw`\b(?:p ?o(?: ?b)?|(?:lock ?)?box|bx|drawer)${NUMBER}`,
  String.raw`\bgeneral delivery\b`,
);

const HOUSE_NUMBER_AND_STREET = /\d[^\s,]* [^\s,]*[a-z]/;

const COUNTRY_AT_END = /[ ,]+(?:usa?|united states(?: of america)?)$/;

const ZIP_AT_END = /(?<!(?:#|\b(?:apt|unit|suite|ste|lot|room)) ?)\b(\d{5})(?:[- ]?\d{4})?$/;

// Without the town and the comma, "Oak Ct", "Main St NE" and "400 South Dakota" would be states.
const STATE_AFTER_TOWN = /(?:^|, )[a-z' -]+, ([a-z ]+)$/;

// "Oak Apartments, Nevada" is in Story County.
const STATES_THAT_ARE_TOWNS_TOO = ["delaware", "nevada", "oregon", "washington", "wyoming"];

/** One spelling for what differs only in case, accents, spacing and punctuation. */
function normalise(text: string): string {
  return fold(text)
    .replace(/[\n;]/g, ",")
    .replace(/\bp\/o\b/g, "po")
    .replace(/[^\p{Letter}\d,#'/-]+/gu, " ")
    .split(",")
    .map((part) => part.trim())
    .filter(Boolean)
    .join(", ");
}

function splitOffZipCode(text: string): [rest: string, zipCode: string | null] {
  const match = ZIP_AT_END.exec(text);
  return [normalise(text.slice(0, match?.index)), match?.[1] ?? null];
}

function stateAtEnd(text: string): State | null {
  const name = STATE_AFTER_TOWN.exec(text)?.[1];
  return name && !STATES_THAT_ARE_TOWNS_TOO.includes(name) ? stateCalled(name) : null;
}

function mailOnlyKind(text: string): MailOnly | null {
  if (text.match(RURAL_ROUTE)) return "rural_route";
  return text.match(PO_BOX) ? "po_box" : null;
}

export function readAddress(parts: AddressParts): AddressReading {
  const written = normalise(parts.street ?? "").replace(COUNTRY_AT_END, "");
  // In a small town many give their house and their box, and the house is what counts.
  const withoutMail = normalise(written.replace(RURAL_ROUTE, ",").replace(PO_BOX, ","));
  const [street, writtenZipCode] = splitOffZipCode(withoutMail);
  const zipCode = splitOffZipCode(normalise(parts.zipCode ?? ""))[1] ?? writtenZipCode;
  const givenState = stateCalled(parts.state ?? "");
  const hasHouse = HOUSE_NUMBER_AND_STREET.test(street);
  // A whole address is often stored with its parts beside it.
  const unsaid = [parts.city, givenState?.code ?? parts.state].filter(
    (part) => !street.split(", ").includes(normalise(part ?? "")),
  );
  const line = normalise([street, ...unsaid, zipCode].join(","));

  return {
    line: hasHouse ? line : null,
    mailOnly: hasHouse ? null : mailOnlyKind(written),
    zipCode,
    state: givenState ?? stateAtEnd(street),
  };
}

/** The same remark as `doubtAboutZipCode`, on an address that is written as one line. */
export function doubtAboutAddress(address: string | null): string | null {
  const { zipCode, state } = readAddress({ street: address });
  return doubtAboutZipCode(zipCode, state);
}
