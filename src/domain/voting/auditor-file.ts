import { z } from "zod";
import { isPhone } from "#domain/formats/phone.ts";
import { check, textOfAtMost } from "#domain/forms/form.ts";
import type { ListFile } from "#domain/voters/list-file.ts";
import { type Auditor, isSecureLink, NOT_SECURE } from "./guide.ts";
import {
  ADDRESS_COLUMNS,
  addressIn,
  countyKey,
  type Layout,
  readSheet,
  type Said,
  type Sheet,
} from "./sheet.ts";

export const auditorFormSchema = z.object({
  address: textOfAtMost(300, "The address").trim(),
  phone: z
    .string()
    .trim()
    .refine((phone) => !phone || isPhone(phone), "A phone number has ten digits."),
  hours: textOfAtMost(300, "The line of hours").trim(),
  website: textOfAtMost(500, "The website")
    .trim()
    .refine((link) => !link || isSecureLink(link), NOT_SECURE),
});

/** A field that is left out stays as it is. */
export type AuditorChange = Pick<Auditor, "county"> & Partial<Auditor>;

const COLUMNS = {
  county: /^county(name)?$/,
  ...ADDRESS_COLUMNS,
  phone: /^(office)?(tele)?phone(number)?$/,
  hours: /^(office)?hours$/,
  website: /^(website|web|url|link|webaddress)$/,
};

const LAYOUT: Layout<keyof typeof COLUMNS> = {
  columns: COLUMNS,
  isHeader: (has) => has("county") && (["address", "phone", "hours", "website"] as const).some(has),
  needs: "The file needs a column called County, and any of Address, Phone, Hours and Website.",
};

/** Throws `Unreadable`. An empty cell changes nothing. */
export function readAuditorFile(file: ListFile, counties: string[]): Promise<Sheet<AuditorChange>> {
  const byKey = new Map(counties.map((county) => [countyKey(county), county]));
  return readSheet(file, LAYOUT, ({ line, cells, flaw }): Said<AuditorChange> | [] => {
    if (flaw) return { line, cause: flaw };
    if (!cells.county) return { line, cause: "The row names no county." };
    const county = byKey.get(countyKey(cells.county));
    if (!county) return { line, cause: `The district has no county called “${cells.county}”.` };

    const about = `${county} County`;
    const { phone = "", hours = "", website = "" } = cells;
    const checked = check(auditorFormSchema, { address: addressIn(cells), phone, hours, website });
    if (!checked.ok) return { line, about, cause: Object.values(checked.errors).join(" ") };
    const filled = Object.entries(checked.value).filter(([, text]) => text);
    return filled.length > 0
      ? { line, about, value: { county, ...Object.fromEntries(filled) } }
      : [];
  });
}
