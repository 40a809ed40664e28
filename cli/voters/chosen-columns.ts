import { headerKey } from "#domain/import/column-names.ts";
import { isBirthColumn } from "#domain/voters/birth-dates.ts";
import {
  isListField,
  LIST_FIELDS,
  type ListField,
  type ListMapping,
} from "#domain/voters/list-columns.ts";
import { type Layout, withColumn } from "#domain/voters/list-layout.ts";
import { SetupError } from "#operations/setup-error.ts";

function columnFor(field: ListField, name: string, headers: string[]): number {
  const at = /^\d+$/.test(name)
    ? Number(name) - 1
    : headers.map(headerKey).indexOf(headerKey(name));
  const header = headers[at];
  if (header === undefined) {
    throw new SetupError(`There is no column "${name}". The file has: ${headers.join(", ")}.`);
  }
  if (isBirthColumn(header) && field !== "birth_year") {
    throw new SetupError("A birth date is never imported. Its column can only give birth_year.");
  }
  return at;
}

/** The mapping after each `--column FIELD=COLUMN`. */
export function chooseColumns({ headers, mapping }: Layout, choices: string[]): ListMapping {
  return choices.reduce((chosen, choice) => {
    const [, field = "", name = ""] = /^([^=]*)=(.*)$/.exec(choice) ?? [];
    if (!isListField(field)) {
      const fields = Object.keys(LIST_FIELDS).join(", ");
      throw new SetupError(`--column takes FIELD=COLUMN, where FIELD is one of: ${fields}.`);
    }
    return withColumn(chosen, field, name ? columnFor(field, name, headers) : undefined);
  }, mapping);
}
