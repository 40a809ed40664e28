import type { UseQueryResult } from "@tanstack/react-query";
import { z } from "zod";
import { type Call, type Client, parsed } from "#backend/calls.ts";
import type { Tables } from "#backend/database-types.ts";
import { pagingSchema } from "#backend/export-pages.ts";
import { standingsSchema } from "#domain/consent/standing.ts";
import { formerOptOutSchema } from "#domain/consent/standing-columns.ts";
import { contactSchema, UNPLACED_REASONS } from "#domain/contacts/contact.ts";
import type { Results } from "#domain/figures/results.ts";
import { type WithStandings, withStandings } from "#widgets/consent/calls.ts";
import { type ServerPage, useServerPage } from "#widgets/staff/use-server-page.ts";
import { useOwnCounties } from "#workspace/use-can.ts";
import { useServerQuery } from "#workspace/use-server.ts";

/** The first part of the key of every query here. */
export const CONTACTS = "contacts";

const staffContactSchema = contactSchema
  .pick({
    id: true,
    contact_name: true,
    contact_email: true,
    contact_phone_number: true,
    address: true,
    relationship: true,
    notes: true,
    source: true,
    helper_name: true,
    met_at: true,
    status: true,
    created_at: true,
    do_not_contact: true,
    is_personal: true,
  })
  .extend({
    standings: standingsSchema,
    former_opt_outs: z.array(formerOptOutSchema),
    is_linked: z.boolean(),
    owner_id: z.string().nullable(),
    owner_name: z.string().nullable(),
    owner_email: z.string().nullable(),
    precinct: z.object({ id: z.string(), name: z.string(), county: z.string() }).nullable(),
  });

export type StaffContact = z.infer<typeof staffContactSchema>;

export function useContactTotals(): UseQueryResult<Results> {
  return useServerQuery([CONTACTS, "totals"], (client) =>
    client.rpc("get_precinct_organizing_summary").single(),
  );
}

/** One that is empty lets every contact through. */
type Filters = Record<"search" | "status" | "ownerId" | "precinctId", string>;

export function useAllContacts({
  search,
  status,
  ownerId,
  precinctId,
}: Filters): ServerPage<StaffContact> {
  const filters = {
    search: search || undefined,
    with_status: status || undefined,
    with_owner: ownerId || undefined,
    in_precinct: precinctId || undefined,
  };
  return useServerPage([CONTACTS, "all", filters], ({ first, count }) =>
    parsed(z.array(staffContactSchema), (client) =>
      client.rpc("search_contacts", { ...filters, skip: first, take: count }),
    ),
  );
}

const exportedSchema = z.object({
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
  standings: standingsSchema,
  former_opt_outs: z.array(formerOptOutSchema),
  event: z.string().nullable(),
  event_date: z.string().nullable(),
});

const exportPageSchema = pagingSchema.extend({ rows: z.array(exportedSchema) });

export type ExportPage = z.infer<typeof exportPageSchema>;

export function exportContacts(after: Record<string, string> | undefined): Call<ExportPage> {
  return parsed(exportPageSchema, (client) => client.rpc("export_contacts", { after }));
}

export type Unplaced = Pick<
  Tables<"supporter_contacts">,
  "id" | "contact_name" | "address" | "zip_code" | "placement" | "precinct_id"
>;

const UNPLACED_COLUMNS = "id, contact_name, address, zip_code, placement, precinct_id";

export function contactsIn(client: Client, counties: string[] | null) {
  const contacts = client.from("supporter_contacts");
  if (!counties) return contacts.select(UNPLACED_COLUMNS);
  return contacts
    .select(`${UNPLACED_COLUMNS}, precincts!inner(county)`)
    .in("precincts.county", counties);
}

export function useUnplaced(reason: string): ServerPage<WithStandings<Unplaced>> {
  // The policies also give an organizer contacts of their own from elsewhere, which they cannot mend here.
  const counties = useOwnCounties();
  return useServerPage([CONTACTS, "unplaced", reason, counties], ({ first, last }) =>
    withStandings<Unplaced>(
      ({ id }) => id,
      (client) =>
        contactsIn(client, counties)
          .in("placement", reason ? [reason] : Object.keys(UNPLACED_REASONS))
          .is("archived_at", null)
          .order("received_at", { ascending: false })
          .order("id")
          .range(first, last)
          .retry(false),
    ),
  );
}

export function correctAddress(contactId: string, address: string): Call<unknown> {
  return (client) =>
    client.rpc("correct_contact_address", { target_contact_id: contactId, new_address: address });
}

export function choosePrecinct(contactId: string, precinctId: string): Call<unknown> {
  return (client) =>
    client.rpc("choose_contact_precinct", {
      target_contact_id: contactId,
      target_precinct_id: precinctId,
    });
}
