// No browser compresses a request, and Supabase's API takes none that is. Yet most of a queue is
// the same field names and consent wording again, so what its items share is sent once.

type Value = string | number;

/** Pieces of JSON text and, between them, places in a packed item. */
export type Shape = Value[];

/** The number of its shape, then the values that set it apart. */
export type PackedItem = Value[];

const FEWEST_ALIKE = 3;
/** The server limits how far a batch may grow, and reckons it from the length of the shapes. */
const MOST_VALUES = 50;
/** Postgres takes this character in no JSON, so no key has it. */
const HOLE = "\0";

type Member = { index: number; values: Value[] };

/** Those that differ only in their strings and numbers, by their JSON with holes for these. */
function groupAlike(items: object[]): Map<string, Member[]> {
  const groups = new Map<string, Member[]>();
  for (const [index, item] of items.entries()) {
    const values: Value[] = [];
    const outline = JSON.stringify(item, (_, value: unknown) => {
      if (typeof value !== "string" && typeof value !== "number") return value;
      values.push(value);
      return HOLE;
    });
    if (values.length > MOST_VALUES) continue;
    const group = groups.get(outline) ?? [];
    group.push({ index, values });
    groups.set(outline, group);
  }
  return groups;
}

/** `sent` lists the holes whose values travel: one for each that varies in a way of its own. */
function shapeOf(outline: string, members: Member[]): { shape: Shape; sent: number[] } {
  const [opening = "", ...pieces] = outline.split(JSON.stringify(HOLE));
  const shape: Shape = [];
  const sent: number[] = [];
  let text = opening;

  for (const [hole, piece] of pieces.entries()) {
    const first = members[0]?.values[hole];
    if (members.every(({ values }) => values[hole] === first)) {
      text += JSON.stringify(first) + piece;
      continue;
    }
    const twin = sent.findIndex((at) => members.every(({ values }) => values[at] === values[hole]));
    shape.push(text, twin < 0 ? sent.push(hole) : twin + 1);
    text = piece;
  }
  return { shape: [...shape, text], sent };
}

/** The same items in the same order, packed where several are alike. `private.unpack` undoes it. */
export function pack<Item extends object>(
  plain: Item[],
): { items: Array<Item | PackedItem>; shapes: Shape[] } {
  const items: Array<Item | PackedItem> = [...plain];
  const shapes: Shape[] = [];
  for (const [outline, members] of groupAlike(plain)) {
    if (members.length < FEWEST_ALIKE) continue;
    const { shape, sent } = shapeOf(outline, members);
    for (const { index, values } of members) {
      items[index] = [shapes.length, ...values.filter((_, hole) => sent.includes(hole))];
    }
    shapes.push(shape);
  }
  return { items, shapes };
}
