import { formatCount } from "#domain/formats/text.ts";
import { type Precinct, precinctLabel } from "#domain/precincts/precinct.ts";
import { Button } from "#ui/button.tsx";
import type { Whereabouts } from "./use-where-am-i.ts";

const FEET_PER_METRE = 3.28;

type WhereaboutsNoteProps = {
  whereabouts: Whereabouts;
  chosenId: string | null | undefined;
  onChoose(precinct: Precinct): void;
};

/** GPS only suggests: this says how sure it is, and offers the precincts across the line. */
export function WhereaboutsNote({ whereabouts, chosenId, onChoose }: WhereaboutsNoteProps) {
  const { here, others, accuracyMetres } = whereabouts;
  const feet = formatCount(Math.max(10, Math.round((accuracyMetres * FEET_PER_METRE) / 10) * 10));
  const choices = [...(here ? [here] : []), ...others].filter(({ id }) => id !== chosenId);

  return (
    <div role="status" className="grid grid-cols-1 gap-2">
      <p className="text-muted text-sm leading-snug">
        {here ? "Suggested by your location" : "You seem to be outside the district"}, which is good
        to about {feet} ft.
        {others.length > 0 && " It could also be:"}
      </p>
      {others.length > 0 && (
        <div className="-m-1 flex gap-2 overflow-x-auto p-1">
          {choices.map((precinct) => (
            <Button key={precinct.id} className="shrink-0 px-3!" onClick={() => onChoose(precinct)}>
              {precinctLabel(precinct)}
            </Button>
          ))}
        </div>
      )}
    </div>
  );
}
