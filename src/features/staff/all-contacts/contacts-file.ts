import { z } from "zod";
import { parsed } from "#backend/calls.ts";
import { precinctLabel } from "#domain/precincts/precinct.ts";
import { type PagedFile, pagingSchema } from "#widgets/staff/export-pages.ts";

const rowSchema = z.object({
  contact_name: z.string(),
  contact_email: z.string().nullable(),
  contact_phone_number: z.string().nullable(),
  address: z.string().nullable(),
  precinct: z.string().nullable(),
  county: z.string().nullable(),
  status: z.string(),
  owner_name: z.string().nullable(),
  helper_name: z.string().nullable(),
  do_not_contact: z.boolean(),
});

const pageSchema = pagingSchema.extend({ rows: z.array(rowSchema) });

const COLUMNS: Record<string, (row: z.infer<typeof rowSchema>) => string | null> = {
  Name: (row) => row.contact_name,
  Email: (row) => row.contact_email,
  Phone: (row) => row.contact_phone_number,
  Address: (row) => row.address,
  Precinct: ({ precinct: name, county }) => name && county && precinctLabel({ name, county }),
  Status: (row) => row.status,
  "Contact owner": (row) => row.owner_name,
  "Do not contact": (row) => (row.do_not_contact ? "yes" : "no"),
  Helper: (row) => row.helper_name,
};

export const contactsFile: PagedFile<z.infer<typeof pageSchema>> = {
  name: "all-contacts",
  noun: "contact",
  header: Object.keys(COLUMNS),
  page: (after) => parsed(pageSchema, (client) => client.rpc("export_contacts", { after })),
  lines: ({ rows }) => rows.map((row) => Object.values(COLUMNS).map((read) => read(row))),
};
