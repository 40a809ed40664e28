import { fold } from "#domain/formats/text.ts";

export const FIELD_LABELS = {
  name: "Full name",
  firstName: "First name",
  lastName: "Last name",
  email: "E-mail",
  phone: "Phone",
  address: "Address",
  unit: "Apartment or second line",
  city: "City",
  state: "State",
  zip: "ZIP code",
  notes: "Notes",
  doNotContact: "Do not contact",
  optIn: "May be contacted (opt-in)",
} as const;

export type Field = keyof typeof FIELD_LABELS;

export const NAME_FIELDS: Array<Field | null> = ["name", "firstName", "lastName"];

const ADDRESS_OF = "(?:home|primary|residential|mailing|mail|address1|can2user)?";
const NUMBER = "(?:number|num|no|nbr)?";
const PHONE = `(?:tele)?phone${NUMBER}`;

/** Whole headers, as `headerKey` spells them. Of two columns for a field, the earlier here wins. */
const SPELLINGS: Array<[Field, string]> = [
  ["name", "(?:full|contact|display|person|attendee|guest|volunteer|supporter|voter)?names?"],
  ["name", "(?:first(?:name)?(?:and)?last|last(?:name)?first)(?:name)?|namefirst(?:and)?last"],
  ["name", "namelastfirst|printname|printedname|nombre|nombrecompleto"],
  ["name", "contact|person|attendee|guest|volunteer|supporter|who"],
  ["firstName", "(?:contact)?(?:first|given|fore|f)name|first|given|namefirst"],
  ["lastName", "(?:contact)?(?:last|family|sur|l)name|last|namelast|apellidos?"],
  ["email", "(?:preferred|primary|best|contact)?emails?(?:address|addr)?1?(?:value)?"],
  ["email", "(?:home|personal)email(?:address)?|mail|correo(?:electronico)?"],
  ["email", String.raw`(?:work|business|other|alternate|secondary)?email\d?(?:address|value)?\d?`],
  ["phone", `(?:preferred|best)(?:${PHONE}|number)`],
  ["phone", `(?:mobile|cell|cellular)(?:${PHONE}|${NUMBER})|phone(?:mobile|cell)`],
  [
    "phone",
    `(?:primary|contact|can2)?${PHONE}s?1?(?:value)?|tel${NUMBER}|ph|telefono|contactnumber`,
  ],
  ["phone", String.raw`home${PHONE}\d?|phonehome|landline`],
  ["phone", String.raw`(?:work|business|other|alternate|day|evening)?${PHONE}\d?(?:value)?`],
  [
    "address",
    `${ADDRESS_OF}(?:street|streetaddress|address|addr)(?:line)?1?|fulladdress|direccion`,
  ],
  ["address", "address1formatted"],
  ["unit", `${ADDRESS_OF}(?:(?:street|streetaddress|address|addr)(?:line)?2|extendedaddress)`],
  ["unit", `(?:apt|apartment|unit|suite|aptsuite|aptunit)${NUMBER}`],
  ["city", `${ADDRESS_OF}(?:city|town|citytown|towncity)|ciudad`],
  ["state", `${ADDRESS_OF}(?:state|stateprovince|province)|st|address1region`],
  ["state", "can2stateabbreviated"],
  ["zip", `${ADDRESS_OF}(?:zip|postal|post|zippostal)(?:code)?5?`],
  ["notes", "notes?|comments?|remarks?|notas"],
  ["doNotContact", "donot(?:contact|email)|dnc|(?:email)?opt(?:ed)?out|unsubscribed"],
  ["optIn", "(?:email)?opt(?:ed)?in"],
];

const PATTERNS = SPELLINGS.map(([field, spelling]) => ({
  field,
  pattern: new RegExp(`^(?:${spelling})$`),
}));

const LONGEST_HEADER = 80;

/** One spelling for "E-mail", "e_mail" and "Your email (optional):". */
export function headerKey(header: string): string {
  return fold(header.slice(0, LONGEST_HEADER))
    .replace(/\([^()]*\)|\byour\b/g, "")
    .replace(/[^\p{Letter}\d]/gu, "");
}

/** Lower is better: a mobile before a home phone, and that before a column nobody knows. */
export function rankOf(header: string): number {
  const key = headerKey(header);
  const rank = PATTERNS.findIndex(({ pattern }) => pattern.test(key));
  return rank < 0 ? PATTERNS.length : rank;
}

export function fieldCalled(header: string): Field | null {
  const field = PATTERNS[rankOf(header)]?.field ?? null;
  const part = field === "name" && /\((first|last)\)/i.exec(header)?.[1]?.toLowerCase();
  if (part) return part === "first" ? "firstName" : "lastName";
  return field;
}
