import { ArrowRight, X } from "lucide-react";
import { useEffect, useRef, useState } from "react";
import { Link } from "react-router-dom";
import {
  type ListedPrecinct,
  type Precinct,
  precinctName,
  precinctPath,
} from "#domain/precincts/precinct.ts";
import { Button } from "#ui/button.tsx";
import type { Whereabouts } from "#widgets/geo/use-where-am-i.ts";
import { WhereaboutsNote } from "#widgets/geo/whereabouts-note.tsx";
import { ActivityKey } from "./activity.tsx";

type PrecinctCardProps = {
  precinct: ListedPrecinct | undefined;
  whereabouts: Whereabouts | undefined;
  onChoose(precinct: Precinct): void;
  onClose(): void;
};

export function PrecinctCard({ precinct, whereabouts, onChoose, onClose }: PrecinctCardProps) {
  const card = useRef<HTMLElement>(null);
  // So that a screen reader hears the answer, and Tab goes on to its button.
  useEffect(() => card.current?.focus({ preventScroll: true }), [precinct?.id]);
  const [opener] = useState(document.activeElement);

  function close() {
    onClose();
    if (opener instanceof HTMLElement) opener.focus({ preventScroll: true });
  }

  return (
    <section
      ref={card}
      tabIndex={-1}
      aria-label="Chosen precinct"
      className="relative grid grid-cols-1 gap-2 rounded-card border border-line bg-surface p-3
        outline-none"
      onKeyDown={({ key }) => key === "Escape" && close()}
    >
      <div className="pr-10">
        <h2 className="font-bold text-lg leading-tight">
          {precinct ? precinctName(precinct) : "No precinct here"}
        </h2>
        {precinct && (
          <p className="flex flex-wrap gap-x-3 text-muted">
            {precinct.county} County <ActivityKey status={precinct.activity} />
          </p>
        )}
        {!precinct && !whereabouts && (
          <p className="text-muted">The lines have changed, and the new map is not here yet.</p>
        )}
      </div>
      {precinct && (
        <Button asChild variant="primary">
          <Link to={precinctPath(precinct.id)}>
            Go to Precinct Page
            <ArrowRight className="size-5" />
          </Link>
        </Button>
      )}
      {whereabouts && <WhereaboutsNote {...{ whereabouts, onChoose }} chosenId={precinct?.id} />}
      <Button
        variant="quiet"
        size="icon"
        aria-label="Close"
        className="absolute top-0.5 right-0.5"
        onClick={close}
      >
        <X />
      </Button>
    </section>
  );
}
