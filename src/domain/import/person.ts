import { unpaste } from "#domain/contacts/contact-form.ts";
import { characterCount, isBlank } from "#domain/formats/text.ts";
import { stateCalled } from "#domain/geo/us-states.ts";
import type { Field } from "./column-names.ts";
import { firstNameFirst, joinName, nameBeforeEmail, oneLine } from "./names.ts";
import { readEmail, readPhone, SCIENTIFIC, undoNumberFormat } from "./reach.ts";
import type { Place } from "./table.ts";
import { readWishes, type Wishes } from "./wishes.ts";

/** Always passes the rules for a contact, with `wholeAddress` as the address. */
export type Person = Place & {
  name: string;
  email: string | null;
  phone: string | null;
  /** The street, or the whole address where the file has it in one cell. */
  address: string | null;
  city: string | null;
  state: string | null;
  zip: string | null;
  notes: string | null;
  wishes: Wishes;
  doNotContact: boolean;
  /** The messages of this person's "warning" problems. */
  warnings: string[];
};

/** A row's filled cells for a field, the best column first. */
export type Cells = (field: Field) => string[];

type AddressParts = Pick<Person, "address" | "city" | "state" | "zip">;

/** As a contact keeps it: "12 Oak St, Ames, IA 50010". */
export function wholeAddress({ address, city, state, zip }: AddressParts): string | null {
  return [address, city, [state, zip].filter(Boolean).join(" ")].filter(Boolean).join(", ") || null;
}

const quoted = (text: string) => `“${text.length > 60 ? `${oneLine(text.slice(0, 60))}…` : text}”`;

/** Google joins several values with " ::: ". */
const firstOf = (cells: string[]) => cells[0]?.split(":::")[0]?.trim() ?? "";

function readReach(cells: string[], read: (text: string) => string | null, separator: RegExp) {
  const written = cells
    .flatMap((cell) => cell.split(/:::|\n/))
    .map(unpaste)
    .filter(Boolean);
  const values = written.map((text) => {
    const parts = text.split(separator, 10).map((part) => read(part.trim()));
    // In "pat smith@example.com" or "pat,smith@example.com", the second half is somebody else.
    return read(text) ?? (text.includes("<") ? parts.find(Boolean) : parts[0]) ?? null;
  });
  const best = values.findIndex(Boolean);
  return { value: values[best] ?? null, bad: best === 0 ? undefined : written[0] };
}

function phoneProblem(text: string): string {
  return SCIENTIFIC.test(text)
    ? `The phone number ${quoted(text)} is in scientific notation: a spreadsheet dropped its last ` +
        "digits. Format the column as text and save the file again."
    : `${quoted(text)} is not a phone number with all ten digits.`;
}

const ZIPS_START_WITH_ZERO = ["CT", "MA", "ME", "NH", "NJ", "RI", "VT"];

export function readZip(text: string, state: string): string | null {
  const digits = undoNumberFormat(unpaste(text));
  const code = stateCalled(state)?.code;
  const lostZero =
    /^\d{4}(?:\d{4})?$/.test(digits) && (!code || ZIPS_START_WITH_ZERO.includes(code));
  const [, five, four] = /^(\d{5})[- ]?(\d{4})?$/.exec(lostZero ? `0${digits}` : digits) ?? [];
  return five ? [five, four].filter(Boolean).join("-") : null;
}

function readPlace(cells: Cells, setAside: (message: string, text: string) => void): AddressParts {
  const lines = [firstOf(cells("address")), firstOf(cells("unit"))].flatMap((cell) =>
    cell.split("\n"),
  );
  const street = lines
    .map((line) => oneLine(line).replace(/ ?,$/, ""))
    .filter((line) => !isBlank(line));
  const [city = "", state = "", zip = ""] = (["city", "state", "zip"] as const).map((field) =>
    oneLine(firstOf(cells(field))),
  );
  const parts = {
    address: [...new Set(street)].join(", ") || null,
    city: isBlank(city) ? null : city,
    state: isBlank(state) ? null : state,
    zip: zip ? readZip(zip, state) : null,
  };
  if (zip && !parts.zip) setAside(`${quoted(zip)} is not a ZIP code.`, zip);
  const whole = wholeAddress(parts) ?? "";
  if (characterCount(whole) <= 300) return parts;
  setAside("The address is longer than 300 characters.", whole);
  return { address: null, city: null, state: null, zip: null };
}

/** What is left of accents that were saved in one encoding and opened in another. */
export const GARBLED =
  /[\ufffd‡‚ƒ„†ˆ‰‹›¤¢£¡]|[ÂÃ][\u0080-\u00bf€…Š‹ŒŽ‘'’“”•–—˜™šœžŸ]|â€|\p{Ll}[ŽŸ]|\p{L}[?—–]\p{Ll}/u;

/** A bad value costs a person that value, which moves to their notes, and not their place. */
export function readPerson(cells: Cells, place: Place, keepsNameOrder: boolean): Person | string {
  const warnings: string[] = [];
  const notes = cells("notes");
  const setAside = (message: string, text: string) => {
    warnings.push(message);
    notes.push(`Not understood in the import: ${text}`);
  };

  const nameCell = oneLine(cells("name")[0] ?? "");
  const isEmailInName = readEmail(nameCell) !== null;
  const emailCells = [...cells("email"), ...(isEmailInName ? [nameCell] : [])];
  const email = readReach(emailCells, readEmail, /[,;/ ]/);
  const phone = readReach(cells("phone"), readPhone, /[,;/]| or /);
  if (email.bad) setAside(`${quoted(email.bad)} is not a whole e-mail address.`, email.bad);
  if (phone.bad) setAside(phoneProblem(phone.bad), phone.bad);
  const address = readPlace(cells, setAside);

  const inOrder = (name: string) => (keepsNameOrder ? name : firstNameFirst(name));
  const [first = "", last = ""] = [cells("firstName")[0], cells("lastName")[0]];
  const full = inOrder(isEmailInName ? nameBeforeEmail(nameCell) : nameCell);
  const written =
    joinName(full, oneLine(first), oneLine(last)) ||
    inOrder(nameBeforeEmail(oneLine(emailCells[0] ?? "")));
  const name = isBlank(written) ? (email.value ?? phone.value) : written;

  if (!name) return ["There is no name, e-mail or phone number.", ...warnings].join(" ");
  if (characterCount(name) > 120) return `The name ${quoted(name)} is longer than 120 characters.`;
  if (!(email.value ?? phone.value ?? address.address)) {
    return [`${quoted(name)} has no e-mail, phone number or address to use.`, ...warnings].join(
      " ",
    );
  }
  if (name !== written) warnings.push(`There is no name, so ${quoted(name)} stands in for it.`);
  if (GARBLED.test(`${name} ${wholeAddress(address)}`)) {
    warnings.push(
      `Some letters in the row of ${quoted(name)} look damaged. Save the file as UTF-8.`,
    );
  }
  const wishes = readWishes(cells);
  for (const cell of wishes.unclear) {
    warnings.push(`${quoted(cell)} is neither yes nor no, so it counts as a refusal.`);
  }
  const doNotContact = wishes.refused.length > 0;
  const note = [...notes.join("\n")];
  if (note.length > 2000) warnings.push("The notes were cut to 2,000 characters.");
  return {
    ...place,
    name,
    email: email.value,
    phone: phone.value,
    ...address,
    notes: note.slice(0, 2000).join("").trim() || null,
    wishes,
    doNotContact,
    warnings,
  };
}
