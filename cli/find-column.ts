import { headerKey } from "#domain/import/column-names.ts";
import { columnLabel } from "#domain/voters/column-uses.ts";
import { SetupError } from "#operations/setup-error.ts";

/** The column that an option names: by its very header, its number from 1, or a header like it. */
export function findColumn(headers: string[], name: string): number {
  const alike = /^\d+$/.test(name)
    ? Number(name) - 1
    : headers.map(headerKey).indexOf(headerKey(name));
  const exact = headers.findIndex((_, at) => columnLabel(headers, at) === name);
  const at = exact < 0 ? alike : exact;
  if (headers[at] === undefined) {
    throw new SetupError(`There is no column "${name}". The file has: ${headers.join(", ")}.`);
  }
  return at;
}
