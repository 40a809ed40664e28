import type { PagedFile } from "#backend/export-pages.ts";
import { describeFormerOptOut, standingColumns } from "#domain/consent/standing-columns.ts";
import { precinctLabel } from "#domain/precincts/precinct.ts";
import { type ExportPage, exportContacts } from "./calls.ts";

type Row = ExportPage["rows"][number];

const COLUMNS: Record<string, (row: Row) => string | null> = {
  Name: (row) => row.contact_name,
  Email: (row) => row.contact_email,
  Phone: (row) => row.contact_phone_number,
  Address: (row) => row.address,
  Precinct: ({ precinct: name, county }) => name && county && precinctLabel({ name, county }),
  Status: (row) => row.status,
  "Contact owner": (row) => row.owner_name,
  "Do not contact": (row) => (row.do_not_contact ? "yes" : "no"),
  Helper: (row) => row.helper_name,
  ...standingColumns((row: Row) => row.standings),
  Event: (row) => row.event,
  "Event date": (row) => row.event_date,
  "Former addresses": (row) => row.former_opt_outs.map(describeFormerOptOut).join("; "),
};

export const contactsFile: PagedFile<ExportPage> = {
  name: "all-contacts",
  noun: "contact",
  header: Object.keys(COLUMNS),
  page: exportContacts,
  lines: ({ rows }) => rows.map((row) => Object.values(COLUMNS).map((read) => read(row))),
};
