import {
  type Address,
  type Lookup,
  lookupRefusalSchema,
  lookupSchema,
} from "#domain/geo/address-lookup.ts";
import { type DistrictMap, districtMapSchema } from "#domain/geo/district-map.ts";
import { failed } from "#domain/sync/outcome.ts";
import type { Server } from "./server.ts";
import { connect } from "./supabase.ts";

const FAILED = "An error occurred while looking up the address. Please try again.";
const NO_CONNECTION = "There is no connection, and looking up an address needs one.";

/** Throws an error in words fit to show. */
export async function lookUpAddress(server: Server, address: Address): Promise<Lookup> {
  const reply = await server.attempt(async (signal) => {
    const client = await connect(server, { signal });
    const { data, response } = await client.functions.invoke("geocode-address", { body: address });
    if (!response) return failed("unreachable");
    return { ok: true, value: response.ok ? data : await response.json().catch(() => null) };
  });
  if (!reply.ok) {
    throw new Error(reply.failure.kind === "unreachable" ? `${FAILED} ${NO_CONNECTION}` : FAILED);
  }

  const lookup = lookupSchema.safeParse(reply.value).data;
  if (lookup) return lookup;
  const refusal = lookupRefusalSchema.safeParse(reply.value).data;
  throw new Error(refusal && refusal.code !== "failed" ? refusal.error : FAILED, {
    cause: refusal?.code,
  });
}

/** For a visitor, who has no sync to bring it. */
export async function fetchDistrictMap(server: Server): Promise<DistrictMap> {
  const reply = await server.attempt(async (signal) => {
    const { data } = await (await connect(server, { signal })).from("maps").select().single();
    return { ok: true, value: districtMapSchema.parse(data) };
  });
  if (!reply.ok) throw new Error("The map could not be fetched.");
  return reply.value;
}
