import type { Address } from "#domain/geo/address-lookup.ts";
import { askAs, type Caller } from "./calls.ts";
import type { Database } from "./database-types.ts";

type Activists = Database["public"]["Tables"]["activists"];

/**
 * Stores where the caller lives, and gives their precinct. With none named, the server guesses it
 * from the ZIP code. It throws an error in words fit to show.
 */
export async function saveHome(
  caller: Caller,
  { street, city, state, postal_code }: Address,
  precinctId?: string | null,
): Promise<string | null> {
  async function store(changes: Activists["Update"]) {
    const stored = await askAs<Pick<Activists["Row"], "precinct_id">>(caller, (client) =>
      client
        .from("activists")
        .update(changes)
        .eq("user_id", caller.userId)
        .select("precinct_id")
        .single(),
    );
    return stored.precinct_id;
  }

  const stored = await store({
    address: street.trim() || null,
    city: city?.trim() || null,
    state: state?.trim() || null,
    zip_code: postal_code?.trim().slice(0, 5) || null,
    precinct_id: precinctId,
  });
  // The server takes the same precinct beside a new address for one that was left behind.
  if (precinctId === undefined || precinctId === stored) return stored;
  return store({ precinct_id: precinctId });
}
