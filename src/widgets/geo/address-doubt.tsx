import { doubtAboutZipCode, stateCalled } from "#domain/geo/us-states.ts";
import { Notice } from "#ui/notice.tsx";

/** It never blocks, since nothing says which of the two is wrong. */
export function AddressDoubt({ doubt }: { doubt: string | null }) {
  if (!doubt) return null;
  return (
    <Notice tone="waiting" className="col-span-full">
      {doubt} Please check both.
    </Notice>
  );
}

export function ZipCodeDoubt({ zipCode, state }: Record<"zipCode" | "state", string>) {
  return <AddressDoubt doubt={doubtAboutZipCode(zipCode, stateCalled(state))} />;
}
