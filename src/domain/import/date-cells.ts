import { DAY } from "#domain/formats/dates.ts";
import { walkXml } from "./xml.ts";

// A workbook keeps a date as a count of days, and only the cell's style says that it is one.

/** A number's text as a cell of this style means it, or undefined if it is no date. */
export type DateCells = (style: number, count: number) => string | undefined;

type Form = "day" | "month" | "time";

/** The formats that a workbook uses without spelling them out. */
const BUILT_IN: Record<string, Form> = {
  14: "day",
  15: "day",
  16: "day",
  17: "month",
  18: "time",
  19: "time",
  20: "time",
  21: "time",
  22: "day",
};

/** Excel counts a February 29, 1900. So small a count is a placeholder or a number in the wrong style. */
const FIRST_COUNT = 61;
const LAST_COUNT = 2_900_000;
const MINUTES_IN_A_DAY = 24 * 60;

function formOf(code: string): Form | undefined {
  const letters = code.replace(/"[^"]*"|\[[^\]]*\]|[\\_*]./g, "");
  if (/d/i.test(letters)) return "day";
  if (/y/i.test(letters)) return /m/i.test(letters) ? "month" : "day";
  return /h/i.test(letters) ? "time" : undefined;
}

/** By the number of each style. */
function readForms(styles: Uint8Array): Array<Form | undefined> {
  const spelled = new Map<string, Form | undefined>();
  const forms: Array<Form | undefined> = [];
  let isOfCells = false;
  walkXml(styles, {
    open(tag, attribute) {
      const id = attribute("numFmtId") ?? "";
      if (tag === "numFmt") spelled.set(id, formOf(attribute("formatCode")?.slice(0, 255) ?? ""));
      if (tag === "cellXfs") isOfCells = true;
      if (tag === "xf" && isOfCells) forms.push(spelled.has(id) ? spelled.get(id) : BUILT_IN[id]);
    },
    close(tag) {
      if (tag === "cellXfs") isOfCells = false;
    },
  });
  return forms;
}

function timeOfDay(count: number): string {
  const minutes = Math.round(count * MINUTES_IN_A_DAY);
  const hours = Math.floor(minutes / 60);
  return `${hours % 12 || 12}:${String(minutes % 60).padStart(2, "0")} ${hours < 12 ? "AM" : "PM"}`;
}

/** Gives 2026-01-02, "Dec-45" or "2:00 AM". An old Mac's workbook counts from 1904. */
export function readDateCells(styles: Uint8Array | undefined, isFrom1904: boolean): DateCells {
  const forms = styles ? readForms(styles) : [];
  const dayZero = isFrom1904 ? Date.UTC(1904, 0, 1) : Date.UTC(1899, 11, 30);
  return (style, count) => {
    const form = forms[style];
    if (form === "time" && count >= 0 && count < 1) return timeOfDay(count);
    if (!form || !(count >= FIRST_COUNT && count <= LAST_COUNT)) return undefined;
    const date = new Date(dayZero + Math.floor(count) * DAY);
    // "12-45" becomes the first of December 1945, and nobody typed the day.
    return form === "month" && date.getUTCDate() === 1
      ? date.toUTCString().replace(/^.{8}(\w+) \d\d(\d\d).*/, "$1-$2")
      : date.toISOString().slice(0, 10);
  };
}
