import { LoaderCircle } from "lucide-react";
import { plural } from "#domain/formats/text.ts";

export function StepsProgress({ people }: { people: number }) {
  return (
    <p role="status" className="flex w-full items-center gap-2 text-muted">
      <LoaderCircle className="size-5 animate-spin" />
      {people > 0 ? `${plural(people, "person", "people")} so far.` : "Working."} Keep this page
      open.
    </p>
  );
}
