// Made-up people. Their addresses are at example.com and their numbers in the 555-01xx
// block, both set aside for fiction, so no message can reach anyone.

const FIRST_NAMES = (
  "Marlene Dale Rosa Gene Kayla Luis Darlene Curtis Mai Wendell Brianna Arlo Joyce " +
  "Tomás Shelby Vern Amina Colton Lois Héctor Paige Duane Noor"
).split(" ");

const LAST_NAMES = (
  "Vander_Molen Schroeder Ramírez Halvorsen O'Meara Petersen Nguyen Kuehl De_Groot " +
  "Lindqvist Warsame Brandt Castillo Ostrander Jensen Wiebke Novotny"
)
  .split(" ")
  .map((name) => name.replace("_", " "));

// No contact has these, or each would be a namesake for staff to review.
const VOTERS_LAST_NAMES = (
  "Albrecht Baumgart Delgado Eckhoff Fitzgerald Gustafson Hoekstra Ibarra Kaufman Larkin " +
  "Meinders Okafor Pohlman Quintero Rasmussen Sorensen Tjaden Vang Zylstra"
).split(" ");

// Nor these, which are for the households outside the captain's precinct.
const OUTLYING_FIRST_NAMES =
  "Imogen Thaddeus Odalys Lyle Corinne Emmett Yesenia Merle Tamsin Anders Nadine Orrin Lucinda".split(
    " ",
  );
const OUTLYING_LAST_NAMES = (
  "Aukerman Buchholz Cisneros Dykhouse Engelbrecht Frerichs Gingerich Huisman Isenhart Jorstad " +
  "Klaassen Loftsgard McElroy Nieland Oberbroeckling Pruismann Rozeboom Stensland Tiefenthaler " +
  "Uthe Villalobos Wernimont Yoakum"
).split(" ");

/** Each has a hundred fictional numbers, and nobody shares one by accident. */
const AREA_CODES = {
  contact: ["712", "641", "319"],
  voter: ["563", "605", "402"],
  outlying: ["507", "218", "320", "308", "701", "660"],
};

const NOTES = [
  "Wants a yard sign for the corner lot.",
  null,
  "Asked about rural broadband.",
  null,
  null,
  "Can help at the booth on Saturdays.",
  null,
];

export type SamplePerson = {
  name: string;
  email: string | null;
  phone: string | null;
  notes: string | null;
};

function samplePhone(kind: keyof typeof AREA_CODES, index: number): string | null {
  const area = AREA_CODES[kind][Math.floor(index / 100)];
  return area && index % 5 !== 1 ? `(${area}) 555-01${String(index % 100).padStart(2, "0")}` : null;
}

export function sampleVoter(household: number, member: number) {
  return {
    first_name: FIRST_NAMES[(household + 5 * member) % FIRST_NAMES.length],
    last_name: VOTERS_LAST_NAMES[household % VOTERS_LAST_NAMES.length],
    phone: samplePhone("voter", household),
  };
}

export function outlyingVoter(household: number, member: number) {
  return {
    first_name: OUTLYING_FIRST_NAMES[(household + 3 * member) % OUTLYING_FIRST_NAMES.length],
    last_name: OUTLYING_LAST_NAMES[household % OUTLYING_LAST_NAMES.length],
    phone: samplePhone("outlying", 2 * household + Math.min(member, 1)),
  };
}

const MEN = new Set(
  "Dale Gene Luis Curtis Wendell Arlo Tomás Vern Colton Héctor Duane Thaddeus Lyle Emmett Merle Anders Orrin".split(
    " ",
  ),
);

export function sexOf(firstName = ""): "F" | "M" {
  return MEN.has(firstName) ? "M" : "F";
}

export function samplePerson(index: number): SamplePerson {
  const name = `${FIRST_NAMES[index % FIRST_NAMES.length]} ${LAST_NAMES[index % LAST_NAMES.length]}`;
  const mailbox = name
    .normalize("NFD")
    .toLowerCase()
    .replace(" ", ".")
    .replace(/[^a-z.]/g, "");
  return {
    name,
    email: index % 5 === 3 ? null : `${mailbox}@example.com`,
    phone: samplePhone("contact", index),
    notes: NOTES[index % NOTES.length] ?? null,
  };
}
