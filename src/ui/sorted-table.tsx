import { useState } from "react";
import { SelectField } from "./field.tsx";
import { Pager, ROWS_PER_PAGE } from "./pager.tsx";
import { type Direction, firstDirection, sorted } from "./sorting.ts";
import { Table, type TableProps } from "./table.tsx";

type SortedTableProps<Row> = Omit<TableProps<Row>, "sort" | "onSort"> & {
  /** The header that it starts sorted by. With none, the rows stay as they are given. */
  sortedBy?: string;
  rowsPerPage?: number;
};

/** So few fit on a phone's screen that a way to sort them would only be in the way. */
const FEW_ROWS = 3;

/**
 * A table that has all of its rows: it sorts by each column with a `sortBy`, and pages.
 * A list that the server pages takes `Table` and `Pager`, since one page cannot be sorted alone.
 */
export function SortedTable<Row>(props: SortedTableProps<Row>) {
  const { sortedBy = "", rowsPerPage = ROWS_PER_PAGE, rows, ...table } = props;
  const [order, setOrder] = useState({ header: sortedBy, isReversed: false });
  // A new order starts at the first page, and so do the rows of a new search.
  const list = JSON.stringify([order, rows.length]);
  const [place, setPlace] = useState({ list, page: 0 });
  if (place.list !== list) setPlace({ list, page: 0 });

  const sortable = table.columns.filter(({ sortBy }) => sortBy);
  const by = sortable.find(({ header }) => header === order.header)?.sortBy;
  const startsRising = by && firstDirection(rows, by) === "ascending";
  const direction: Direction = startsRising === order.isReversed ? "descending" : "ascending";
  const first = place.page * rowsPerPage;

  return (
    <>
      {sortable.length > 0 && rows.length > FEW_ROWS && (
        <SelectField
          label="Sort by"
          className="my-2 md:hidden print:hidden"
          value={order.header}
          onChange={(header) => setOrder({ header, isReversed: false })}
        >
          {!sortedBy && <option value="">The usual order</option>}
          {sortable.map(({ header }) => (
            <option key={header}>{header}</option>
          ))}
        </SelectField>
      )}
      {/* With many columns it scrolls sideways before it squeezes the names. */}
      <div className="relative -m-1.5 p-1.5 md:overflow-x-auto md:[&_tbody_th]:min-w-44 print:overflow-visible">
        <Table
          {...table}
          rows={(by ? sorted(rows, by, direction) : rows).slice(first, first + rowsPerPage)}
          sort={{ header: order.header, direction }}
          onSort={(header) =>
            setOrder({ header, isReversed: header === order.header && !order.isReversed })
          }
        />
      </div>
      <Pager
        page={place.page}
        pages={Math.ceil(rows.length / rowsPerPage)}
        hasNext={rows.length > first + rowsPerPage}
        onPage={(page) => setPlace({ list, page })}
      />
    </>
  );
}
