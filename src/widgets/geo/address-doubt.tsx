import { doubtAboutZipCode, stateCalled } from "#domain/geo/us-states.ts";
import { Notice } from "#ui/notice.tsx";
import { revealBesideCursor } from "#ui/reveal-beside-cursor.ts";

type AddressDoubtProps = { doubt: string | null; className?: string };

/** It never blocks, since nothing says which of the two is wrong. */
export function AddressDoubt({ doubt, className = "col-span-full" }: AddressDoubtProps) {
  if (!doubt) return null;
  return (
    <div ref={revealBesideCursor} className={className}>
      <Notice tone="waiting">{doubt} Please check both.</Notice>
    </div>
  );
}

export function ZipCodeDoubt({ zipCode, state }: Record<"zipCode" | "state", string>) {
  return <AddressDoubt doubt={doubtAboutZipCode(zipCode, stateCalled(state))} />;
}
