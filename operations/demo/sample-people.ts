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
    phone: index % 5 === 1 ? null : `(712) 555-01${String(index % 100).padStart(2, "0")}`,
    notes: NOTES[index % NOTES.length] ?? null,
  };
}
