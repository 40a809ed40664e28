import { unpaste } from "#domain/contacts/contact-form.ts";
import { characterCount, isBlank } from "#domain/formats/text.ts";
import type { Field } from "./column-names.ts";
import { type ContactAddress, readContactAddress, wholeAddress } from "./contact-address.ts";
import {
  firstNameFirst,
  joinName,
  nameBeforeEmail,
  oneLine,
  quoted,
  splitOffSuffixes,
  withoutStrayQuote,
} from "./names.ts";
import { readPhones } from "./phones.ts";
import { readEmail, SCIENTIFIC } from "./reach.ts";
import type { Place } from "./table.ts";
import { CHANNELS, readWishes, type Wishes } from "./wishes.ts";

/** Always passes the rules for a contact, with `wholeAddress` as the address. */
export type Person = Place &
  ContactAddress & {
    name: string;
    email: string | null;
    phone: string | null;
    notes: string | null;
    wishes: Wishes;
    doNotContact: boolean;
    /** The messages of this person's "warning" problems. */
    warnings: string[];
  };

/** A row's filled cells for a field, the best column first. */
export type Cells = (field: Field) => string[];

function readEmails(cells: string[]) {
  const written = cells
    .flatMap((cell) => cell.split(/:::|\n/))
    .map(unpaste)
    .filter(Boolean);
  const values = written.map((text) => {
    const parts = text.split(/[,;/ ]/, 10).map((part) => readEmail(part.trim()));
    // In "pat smith@example.com" or "pat,smith@example.com", the second half is somebody else.
    return readEmail(text) ?? (text.includes("<") ? parts.find(Boolean) : parts[0]) ?? null;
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

/** A second number that is bad costs nothing, but a first or an only one is pointed out. */
function bestPhone(cells: string[], setAside: (message: string, text: string) => void) {
  const { phones, bad } = readPhones(cells.map((text) => ({ text, kind: "unknown" })));
  const [wrong] = bad;
  if (wrong && (phones.length === 0 || unpaste(cells[0] ?? "").startsWith(wrong))) {
    setAside(phoneProblem(wrong), wrong);
  }
  return phones[0]?.number ?? null;
}

function writtenName(cells: Cells, full: string): string {
  const part = (field: Field) =>
    splitOffSuffixes(withoutStrayQuote(oneLine(cells(field)[0] ?? "")), 1);
  const [first, middle, last] = [part("firstName"), part("middleName"), part("lastName")];
  const name = joinName(full, first.name && `${first.name} ${middle.name}`.trim(), last.name);
  const suffix = oneLine(cells("nameSuffix")[0] ?? "") || last.suffix || first.suffix;
  const bare = (text: string) => ` ${text.toLowerCase().replace(/[.,]/g, "")}`;
  return !name || !suffix || bare(name).endsWith(bare(suffix)) ? name : `${name} ${suffix}`;
}

/** A contact has one mark for every way of writing or calling, so the notes say which was refused. */
function wishNote({ refused, isDeceased }: Wishes): string[] {
  if (isDeceased) return ["Deceased, by the imported file."];
  if (refused.length === 0 || refused.length === Object.keys(CHANNELS).length) return [];
  return [
    `Wants no ${refused.map((channel) => CHANNELS[channel]).join(" or ")}, by the imported file.`,
  ];
}

/** What is left of accents that were saved in one encoding and opened in another. */
export const GARBLED =
  /[\ufffd‡‚ƒ„†ˆ‰‹›¤¢£¡]|[ÂÃ][\u0080-\u00bf€…Š‹ŒŽ‘'’“”•–—˜™šœžŸ]|â€|\p{Ll}[ŽŸ]|\p{L}[?—–]\p{Ll}/u;

const LONGEST_NAME = 120;

const nameTooLong = (name: string) =>
  `The name ${quoted(name)} is longer than ${LONGEST_NAME} characters.`;

/** What a row says of someone, however little. `name` is null where it gives none. */
export type Details = ContactAddress &
  Pick<Person, "email" | "phone" | "wishes" | "warnings"> & {
    name: string | null;
    notes: string[];
  };

/** A bad value costs a person that value, which moves to their notes, and not their place. */
export function readDetails(cells: Cells, keepsNameOrder = false): Details | string {
  const warnings: string[] = [];
  const notes = cells("notes");
  const setAside = (message: string, text: string) => {
    warnings.push(message);
    notes.push(`Not understood in the import: ${text}`);
  };

  const nameCell = oneLine(cells("name")[0] ?? "");
  const isEmailInName = readEmail(nameCell) !== null;
  const emailCells = [...cells("email"), ...(isEmailInName ? [nameCell] : [])];
  const email = readEmails(emailCells);
  if (email.bad) setAside(`${quoted(email.bad)} is not a whole e-mail address.`, email.bad);
  const phone = bestPhone(cells("phone"), setAside);
  const address = readContactAddress(cells, {
    warn: (message) => warnings.push(message),
    setAside,
  });

  const inOrder = (name: string) =>
    keepsNameOrder ? name : firstNameFirst(withoutStrayQuote(name));
  const full = inOrder(isEmailInName ? nameBeforeEmail(nameCell) : nameCell);
  const written =
    writtenName(cells, full) || inOrder(nameBeforeEmail(oneLine(emailCells[0] ?? "")));
  const name = isBlank(written) ? null : written;

  if (!email.value && /^(?:grand |sub)?totals?:?$/i.test(written))
    return "This is a row of totals.";
  if (name && characterCount(name) > LONGEST_NAME) return nameTooLong(name);
  if (GARBLED.test(`${name} ${wholeAddress(address)}`)) {
    const row = name ? `the row of ${quoted(name)}` : "the row";
    warnings.push(`Some letters in ${row} look damaged. Save the file as UTF-8.`);
  }
  const wishes = readWishes(cells);
  for (const cell of wishes.unclear) {
    warnings.push(`${quoted(cell)} is neither yes nor no, so it counts as a refusal.`);
  }
  return { name, email: email.value, phone, ...address, notes, wishes, warnings };
}

/** A contact needs a name and a way to reach them. */
export function readPerson(cells: Cells, place: Place, keepsNameOrder: boolean): Person | string {
  const details = readDetails(cells, keepsNameOrder);
  if (typeof details === "string") return details;
  const { email, phone, address, notes, wishes, warnings } = details;
  const name = details.name ?? email ?? phone;

  if (!name) return ["There is no name, e-mail or phone number.", ...warnings].join(" ");
  if (characterCount(name) > LONGEST_NAME) return nameTooLong(name);
  if (!(email ?? phone ?? address)) {
    return [`${quoted(name)} has no e-mail, phone number or address to use.`, ...warnings].join(
      " ",
    );
  }
  if (!details.name) warnings.push(`There is no name, so ${quoted(name)} stands in for it.`);
  const doNotContact = wishes.refused.some(
    (channel) => channel === "email" || (phone && (channel === "call" || channel === "text")),
  );
  const note = [...[...notes, ...wishNote(wishes)].join("\n")];
  if (note.length > 2000) warnings.push("The notes were cut to 2,000 characters.");
  return {
    ...place,
    ...details,
    name,
    notes: note.slice(0, 2000).join("").trim() || null,
    doNotContact,
  };
}
