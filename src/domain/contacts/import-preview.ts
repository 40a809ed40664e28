import { formatCount } from "#domain/formats/text.ts";
import { type Mapping, mappingProblem } from "#domain/import/columns.ts";
import { wholeAddress } from "#domain/import/contact-address.ts";
import { readPeople } from "#domain/import/people.ts";
import type { Person } from "#domain/import/person.ts";
import { hasText, type Place, type Table } from "#domain/import/table.ts";
import { type ImportedContact, importedContactSchema } from "#domain/mutations/import-contacts.ts";
import type { Contact } from "./contact.ts";
import { searchText } from "./contact-matching.ts";
import { identify, type Match, PeopleIndex } from "./import-matching.ts";

export type Candidate = {
  /** Stays the same when the columns are changed, and so a tick does. */
  key: string;
  contact: ImportedContact;
  /** Only the "known" cannot be ticked. */
  standing: "new" | "likely" | "known";
  remarks: string[];
  searchText: string;
};

export type Preview = {
  columns: Array<{ header: string; sample: string }>;
  mapping: Mapping;
  /** Why these columns give nobody. */
  mappingProblem: string | null;
  candidates: Candidate[];
  unusable: Array<{ place: string; message: string }>;
  fileProblems: string[];
  /** The ids of stored contacts whom the file marks "do not contact", and the owner has not. */
  refusing: string[];
};

/** One of the owner's contacts, or with a `place` an earlier row. */
type Seen = { contact: Contact; place?: never } | { contact: ImportedContact; place: string };

const STANDINGS = { same: "known", likely: "likely", shared: "new" } as const;

function toContact(person: Person): ImportedContact {
  return {
    contact_name: person.name,
    contact_email: person.email,
    contact_phone_number: person.phone,
    address: person.address && wholeAddress(person),
    city: person.city,
    state: person.state,
    zip_code: person.zip,
    notes: person.notes,
    do_not_contact: person.doNotContact,
  };
}

function describeMatch({ entry: { contact, place }, kind, on }: Match<Seen>): string {
  if (kind === "same") return place ? `Repeats ${place}.` : "Already in your contacts.";
  const other = `${contact.contact_name} (${place ?? "in your contacts"})`;
  return kind === "likely"
    ? `May be ${other}: the same ${on}.`
    : `Has the same ${on} as ${other}, and would be a separate contact.`;
}

function columnsOf({ headers, rows }: Table): Preview["columns"] {
  return headers.map((header, column) => {
    const filled = rows.find(({ cells }) => hasText(cells[column] ?? ""));
    return { header, sample: filled?.cells[column]?.trim().slice(0, 60) ?? "" };
  });
}

/** Who in the table is new to the owner of these contacts, who is not, and who cannot be used. */
export function previewImport(table: Table, mapping: Mapping, stored: Contact[]): Preview {
  const problem = mappingProblem(table, mapping);
  const { people, problems } = problem ? { people: [], problems: [] } : readPeople(table, mapping);
  const placeOf = ({ row, sheet }: Place) =>
    `${table.unit} ${formatCount(row)}${sheet ? ` of “${sheet}”` : ""}`;
  const ofKind = (wanted: string) =>
    problems
      .filter(({ kind }) => kind === wanted)
      .map((one) => ({ place: placeOf(one), message: one.message }));

  const seen = new PeopleIndex<Seen>();
  for (const contact of stored)
    if (contact.held_as === "owner") seen.add(identify(contact), { contact });

  const unusable = ofKind("unusable");
  const candidates: Candidate[] = [];
  const peopleAt = new Map<string, number>();
  const refusing = new Set<string>();

  /** Of a row and its repeat, the one that says "do not contact" counts. */
  function passOnRefusal(earlier: Seen): void {
    if (earlier.place !== undefined) earlier.contact.do_not_contact = true;
    else if (!earlier.contact.do_not_contact) refusing.add(earlier.contact.id);
  }

  for (const person of people) {
    const [contact, place] = [toContact(person), placeOf(person)];
    // Found here it costs one row. Found by the server it would hold up a hundred.
    const [issue] = importedContactSchema.safeParse(contact).error?.issues ?? [];
    if (issue) {
      unusable.push({ place, message: issue.message });
      continue;
    }
    const identity = identify(contact);
    const match = seen.match(identity);
    const remarks = [...(match ? [describeMatch(match)] : []), ...person.warnings];
    if (match?.kind !== "same") seen.add(identity, { contact, place });
    else if (contact.do_not_contact) passOnRefusal(match.entry);

    peopleAt.set(place, (peopleAt.get(place) ?? 0) + 1);
    const key = `${place} ${peopleAt.get(place)}`;
    const standing = match ? STANDINGS[match.kind] : "new";
    candidates.push({ key, contact, standing, remarks, searchText: searchText(contact) });
  }

  const fileProblems = ofKind("file").map(({ place, message }) => `At ${place}: ${message}`);
  return {
    columns: columnsOf(table),
    mapping,
    mappingProblem: problem,
    candidates,
    unusable,
    fileProblems,
    refusing: [...refusing],
  };
}

/** Whom an import brings in: those who are ticked, unless they turn out to be there already. */
export function chosenOf({ candidates }: Preview, ticked: ReadonlySet<string>): ImportedContact[] {
  return candidates
    .filter(({ key, standing }) => standing !== "known" && ticked.has(key))
    .map(({ contact }) => contact);
}
