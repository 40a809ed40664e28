import { undoNumberFormat } from "#domain/import/reach.ts";
import { listFieldCalled } from "./list-columns.ts";

export const ID_KINDS = ["regn_num", "van_id"] as const;

export type IdKind = (typeof ID_KINDS)[number];

export function idKindCalled(header: string): IdKind | undefined {
  const field = listFieldCalled(header);
  return ID_KINDS.find((kind) => kind === field);
}

export const BAD_ID =
  "The id is not made of letters and digits. If a spreadsheet rounded it, format its column as text.";

export function readVoterId(text: string): string | null {
  if (/^\d{1,40}$/.test(text)) return text;
  const id = undoNumberFormat(
    text
      .normalize("NFKC")
      .trim()
      .replace(/^'|^="(.*)"$/, "$1"),
  );
  return /^(?=.*\d)[a-z\d][\w-]{0,39}$/i.test(id) ? id : null;
}
