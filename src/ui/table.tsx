import { ArrowDown, ArrowUp, ChevronsUpDown } from "lucide-react";
import type { ReactNode } from "react";
import type { Direction, SortBy } from "./sorting.ts";

export type Column<Row> = {
  header: string;
  cell(row: Row): ReactNode;
  /**
   * A figure stands to the right, and so does an entry, which is a field or a button for one.
   * On a phone the other two have a line each; controls have no header.
   */
  kind?: "figure" | "entry" | "wide" | "controls";
  /** It follows from other columns, so a small desk leaves it out rather than scroll sideways. */
  isSpare?: boolean;
  /** Lets a `SortedTable` sort by it. */
  sortBy?: SortBy<Row>;
};

export type Sort = { header: string; direction: Direction };

export type TableProps<Row> = {
  label: string;
  /** The first names the row. */
  columns: Column<NoInfer<Row>>[];
  rows: Row[];
  /** A last row, which stays put whatever the order or the page. */
  total?: NoInfer<Row>;
  keyOf(row: Row): string | number;
  sort?: Sort;
  onSort?(header: string): void;
};

const CELL = "md:px-2 md:py-2 md:first:pl-0 md:last:pr-0";

const cellOf = (isSpare = false) => `${CELL} ${isSpare ? "not-print:md:max-xl:hidden" : ""}`;

const LABELLED =
  "max-md:before:block max-md:before:text-muted max-md:before:text-sm " +
  "max-md:before:content-[attr(data-header)]";

const KINDS = {
  text: `${LABELLED} max-md:col-span-2`,
  figure: `${LABELLED} whitespace-nowrap tabular-nums md:text-right`,
  entry: `${LABELLED} tabular-nums max-md:col-span-2 max-md:col-start-3 md:w-36`,
  wide: `${LABELLED} max-md:col-span-full max-md:empty:hidden`,
  controls: "max-md:col-span-full max-md:empty:hidden md:text-right",
};

const ARROWS = { ascending: ArrowUp, descending: ArrowDown };

function Header<Row>({
  column: { header, kind, sortBy, isSpare },
  sort,
  onSort,
}: { column: Column<Row> } & Pick<TableProps<Row>, "sort" | "onSort">) {
  const direction = sort?.header === header ? sort.direction : undefined;
  const Arrow = direction ? ARROWS[direction] : ChevronsUpDown;
  return (
    <th
      scope="col"
      aria-sort={direction}
      className={`${cellOf(isSpare)} text-muted text-sm wrap-normal ${kind === "figure" || kind === "entry" ? "text-right" : ""}`}
    >
      {onSort && sortBy ? (
        <button
          type="button"
          className={`-my-2 inline-flex min-h-target items-center gap-0.5 [text-align:inherit]
            hover:text-ink ${direction ? "text-ink" : ""}`}
          onClick={() => onSort(header)}
        >
          {header}
          <Arrow className={`size-3.5 ${direction ? "" : "opacity-60 print:hidden"}`} />
        </button>
      ) : (
        <span className={kind === "controls" ? "sr-only" : ""}>{header}</span>
      )}
    </th>
  );
}

function TableRow<Row>({ columns: [first, ...rest], row }: { columns: Column<Row>[]; row: Row }) {
  return (
    <tr className="break-inside-avoid grid-cols-4 gap-x-2 gap-y-1 max-md:grid max-md:py-3">
      <th scope="row" className={`${CELL} col-span-full font-normal`}>
        {first?.cell(row)}
      </th>
      {rest.map(({ header, cell, isSpare, kind = "text" as const }) => (
        <td key={header} data-header={header} className={`${cellOf(isSpare)} ${KINDS[kind]}`}>
          {cell(row)}
        </td>
      ))}
    </tr>
  );
}

/** A table on a desk. On a phone each row is a block, with its headers beside its cells. */
export function Table<Row>({ label, columns, rows, total, keyOf, ...sorting }: TableProps<Row>) {
  return (
    <table aria-label={label} className="w-full text-left max-md:block">
      <thead className="border-edge border-b max-md:hidden">
        <tr>
          {columns.map((column) => (
            <Header key={column.header} column={column} {...sorting} />
          ))}
        </tr>
      </thead>
      <tbody className="divide-y divide-line max-md:block">
        {rows.map((row) => (
          <TableRow key={keyOf(row)} {...{ columns, row }} />
        ))}
      </tbody>
      {total && (
        <tfoot className="border-edge border-t font-bold max-md:block">
          <TableRow columns={columns} row={total} />
        </tfoot>
      )}
    </table>
  );
}

/** A row's name over a quieter line, for a table's first column. */
export function Named({ name, children }: { name: ReactNode; children?: ReactNode }) {
  return (
    <>
      <strong className="block">{name}</strong>
      {children && <span className="block text-muted text-sm">{children}</span>}
    </>
  );
}
