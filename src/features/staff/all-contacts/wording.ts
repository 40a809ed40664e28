export const FETCH_FAILURE = "Failed to fetch contact data";

/** A contact whose owner has left is staff's. */
export function ownerOf({ owner_name }: { owner_name: string | null }): string {
  return owner_name ?? "Staff";
}
