import type { RowIn, TableName } from "./tables.ts";

export type Row = { id: string } & Record<string, unknown>;

/** As a queue stores it, which another release may have written. So its table is any name. */
export type RowRef = { table: string; id: string };

/** What a mutation does to one row on the phone, until the server's own row arrives. */
export type Effect = RowRef &
  (
    | { kind: "create"; row: Row }
    | { kind: "patch"; fields: Record<string, unknown> }
    | { kind: "merge"; field: string; entries: Record<string, unknown> }
    | { kind: "remove" }
  );

/** `Given`, with no field that `Shape` lacks. TypeScript checks that only in an object literal. */
type Within<Shape, Given> = Given & Record<Exclude<keyof Given, keyof Shape>, never>;

/** The fields of a row that hold an object. */
type ObjectField<Shape> = {
  [Field in keyof Shape & string]: NonNullable<Shape[Field]> extends Record<string, unknown>
    ? Field
    : never;
}[keyof Shape & string];

export function create<Table extends TableName, Given extends RowIn<Table>>(
  table: Table,
  row: Within<RowIn<Table>, Given>,
): Effect {
  return { kind: "create", table, id: row.id, row };
}

export function patch<Table extends TableName, Given extends Partial<RowIn<Table>>>(
  table: Table,
  id: string,
  fields: Within<RowIn<Table>, Given>,
): Effect {
  return { kind: "patch", table, id, fields };
}

/** A patch of the object that one field holds, which leaves its other entries as the server has them. */
export function merge<Table extends TableName, Field extends ObjectField<RowIn<Table>>>(
  table: Table,
  id: string,
  field: Field,
  entries: Partial<NonNullable<RowIn<Table>[Field]>>,
): Effect {
  return { kind: "merge", table, id, field, entries };
}

export function remove(table: TableName, id: string): Effect {
  return { kind: "remove", table, id };
}

export function rowKey({ table, id }: RowRef): string {
  return `${table}/${id}`;
}

export function applyEffect(row: Row | null, effect: Effect): Row | null {
  switch (effect.kind) {
    case "create":
      // Once the server has the row, its version is the better one.
      return row ?? effect.row;
    case "patch":
      return row && { ...row, ...effect.fields };
    case "merge":
      return (
        row && { ...row, [effect.field]: { ...(row[effect.field] as object), ...effect.entries } }
      );
    case "remove":
      return null;
  }
}
