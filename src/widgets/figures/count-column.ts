import { formatCount } from "#domain/formats/text.ts";
import type { Column } from "#ui/table.tsx";

export function countColumn<Key extends string>(
  header: string,
  key: Key,
): Column<Record<Key, number>> {
  return {
    header,
    kind: "figure",
    cell: (row) => formatCount(row[key]),
    sortBy: (row) => row[key],
  };
}
