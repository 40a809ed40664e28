/** What a column sorts by. Null, for a row that has none, comes last in both directions. */
export type SortBy<Row> = (row: Row) => string | number | null;

export type Direction = "ascending" | "descending";

/** "Ward 9" comes before "Ward 10". */
const WORDS = new Intl.Collator("en", { numeric: true });

/** Words start from A, and figures and times from the highest. */
export function firstDirection<Row>(rows: Row[], by: SortBy<Row>): Direction {
  return rows.some((row) => typeof by(row) === "string") ? "ascending" : "descending";
}

/** Rows that tie keep the order that they came in. */
export function sorted<Row>(rows: Row[], by: SortBy<Row>, direction: Direction): Row[] {
  const sign = direction === "ascending" ? 1 : -1;
  return [...rows].sort((oneRow, otherRow) => {
    const [one, other] = [by(oneRow), by(otherRow)];
    if (one === null || other === null) return Number(one === null) - Number(other === null);
    const areFigures = typeof one === "number" && typeof other === "number";
    return sign * (areFigures ? one - other : WORDS.compare(String(one), String(other)));
  });
}
