import { isTextable } from "#domain/formats/phone.ts";
import { stateCalled } from "#domain/geo/us-states.ts";
import { addressNumberOf, addressRoles } from "./address-columns.ts";
import { columnCalled, type Field, headerKey } from "./column-names.ts";
import { readEmail, readPhone, STARTS_AS_STREET } from "./reach.ts";
import { hasText, type Table } from "./table.ts";
import { addressWords, endOfUnits } from "./units.ts";
import { isSubscriptionStatus } from "./wishes.ts";

/** What each column holds, or null to leave it out. Of several for a field, the best filled one counts. */
export type Mapping = Array<Field | null>;

export function isOwnExport(headers: string[]): boolean {
  return ["OK to e-mail", "Contact owner"].some((own) => headers.includes(own));
}

/** The mailing address is taken only from a file that has no home. A friend goes by no middle name. */
function byName(headers: string[]): Mapping {
  const roles = addressRoles(headers);
  const role = roles.includes("home") ? "home" : "mailing";
  return headers.map(columnCalled).map((column, at) => {
    if (!column || column.field === "middleName") return null;
    // In our own export, "no" there means only that nobody has agreed yet.
    if (isOwnExport(headers) && headers[at]?.startsWith("OK to ")) return null;
    const isChosenByRow = addressNumberOf(headers[at] ?? "") !== undefined;
    return !column.address || roles[at] === role || isChosenByRow ? column.field : null;
  });
}

const LOOKS: Array<[Field, (cell: string) => boolean]> = [
  ["email", (cell) => readEmail(cell) !== null],
  ["phone", (cell) => readPhone(cell) !== null],
  ["zip", (cell) => /^\d{5}(?:-\d{4})?$/.test(cell)],
  ["state", (cell) => /^[A-Z]{2}$/.test(cell) && stateCalled(cell) !== null],
  ["address", (cell) => STARTS_AS_STREET.test(cell)],
  ["name", (cell) => /^\p{Letter}[^\d@]*$/u.test(cell)],
];

function samplesOf({ headers, rows }: Table): string[][] {
  const first = rows.slice(0, 100);
  return headers.map((_, column) =>
    first.map(({ cells }) => (cells[column] ?? "").slice(0, 300).trim()).filter(hasText),
  );
}

function lookOf(cells: string[]): Field | null {
  const fitting = LOOKS.find(([, fits]) => cells.filter(fits).length * 2 >= (cells.length || 1));
  return fitting?.[0] ?? null;
}

function byContent(samples: string[][]): Mapping {
  const looks = samples.map(lookOf);
  if (!looks.some((look) => look === "email" || look === "phone" || look === "address")) {
    return looks.map(() => null);
  }
  const name = looks.indexOf("name");
  const firstCells = samples[name] ?? [];
  const isSplit =
    looks[name + 1] === "name" &&
    firstCells.filter((cell) => cell.includes(" ")).length * 2 < firstCells.length;
  return looks.map((look, column) => {
    // "Ames IA 50010", after its street.
    if (!look && looks[column - 1] === "address") return "unit";
    if (look !== "name") return look;
    if (column === name) return isSplit ? "firstName" : "name";
    if (column === name + 1 && isSplit) return "lastName";
    const isCity = looks[column - 1] === "address" || looks[column + 1] === "state";
    return isCity ? "city" : "notes";
  });
}

const OF_PHONES = /phone|phn|^ph|cell|mob|tel|call|text|whatsapp|^best(?:num|no|$)/;
const NOT_THEIR_PHONE =
  /fax|pager|telex|isdn|tty|emergency|spouse|assistant|parent|employer|company|owner|id$/;

/** A column whose name is not known. One of ten digits may be of ids, so its name must allow for phones. */
export function holdsPhones(header: string, cells: string[], hasPhones: boolean): boolean {
  const key = headerKey(header);
  if (NOT_THEIR_PHONE.test(key) || lookOf(cells) !== "phone") return false;
  if (OF_PHONES.test(key)) return true;
  const mayBeIds =
    /.(?:num|number|no|code|key)$|account|ref/.test(key) &&
    cells.every((cell) => /^\d+$/.test(cell));
  return !hasPhones && !mayBeIds && cells.some(isTextable);
}

const BEFORE_A_UNIT: Mapping = ["address", "streetName", "streetType", "postDirection", "unit"];

/** A column whose name is not known, and which has "Apt 2" and the like just after a street. */
export function holdsUnits(header: string, cells: string[], before: Field | null): boolean {
  const isUnit = (cell: string) => {
    const words = addressWords(cell);
    return endOfUnits(words, 0) === words.length;
  };
  const mayBeOurs = BEFORE_A_UNIT.includes(before) && !/mail/i.test(header);
  return mayBeOurs && cells.filter(isUnit).length * 2 > cells.length;
}

/** By their names. Where none is known, by what they hold. */
export function detectColumns(table: Table): Mapping {
  const named = byName(table.headers);
  if (!named.some(Boolean)) return byContent(samplesOf(table));

  // "Where can we write to you?" is known by its answers.
  const samples = samplesOf(table);
  return named.map((field, column) => {
    const [header = "", cells = []] = [table.headers[column], samples[column]];
    if (field || cells.length === 0) return field;
    if (!named.includes("email") && lookOf(cells) === "email") return "email";
    if (holdsPhones(header, cells, named.includes("phone"))) return "phone";
    if (!columnCalled(header) && holdsUnits(header, cells, named[column - 1] ?? null))
      return "unit";
    const isStatus =
      /status$/.test(headerKey(header)) &&
      isSubscriptionStatus(table.rows.map((row) => row.cells[column] ?? ""));
    if (!isStatus) return null;
    return /sms|text/i.test(header) ? "mayText" : "optIn";
  });
}

/** Why nobody can be read with this mapping, or null. */
export function mappingProblem({ headers }: Table, mapping: Mapping): string | null {
  const has = (...fields: Field[]) => fields.some((field) => mapping.includes(field));
  const isNamed = has("name", "firstName", "lastName");
  if (has("email", "phone") || (isNamed && has("address", "streetName", "poBox"))) return null;

  const found = headers.slice(0, 12).map((header) => `“${header.slice(0, 40)}”`);
  const missing = isNamed
    ? "e-mails, phone numbers or addresses"
    : "names, e-mails or phone numbers";
  return `No column of ${missing} was recognised among ${found.join(", ")}.`;
}
