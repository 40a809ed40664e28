import { MapPin } from "lucide-react";
import type { Town } from "#domain/geo/boundary-file.ts";
import type { Precinct } from "#domain/precincts/precinct.ts";
import { runTogether } from "#domain/precincts/precinct-search.ts";
import { Button } from "#ui/button.tsx";
import type { Focus } from "#widgets/geo/camera.ts";

const MOST_PLACES = 4;

type PlaceMatchesProps = {
  query: string;
  towns: Town[];
  precincts: Precinct[];
  onShow(focus: Focus): void;
};

/** The towns and counties that begin as the search does, each of which moves the map. */
export function PlaceMatches({ query, towns, precincts, onShow }: PlaceMatchesProps) {
  const typed = runTogether(query);
  if (!typed) return null;

  const places: Array<{ name: string; focus(): Focus }> = [
    ...[...new Set(precincts.map(({ county }) => county))].map((county) => ({
      name: `${county} County`,
      focus: (): Focus => ({
        on: "county",
        pctids: precincts.flatMap((within) => (within.county === county ? within.pctid_txt : [])),
      }),
    })),
    ...towns.map(({ name, center }) => ({
      name,
      focus: (): Focus => ({ on: "town", point: center }),
    })),
  ];
  const found = places.filter(({ name }) => runTogether(name).startsWith(typed));

  return (
    <div className="flex flex-wrap gap-2 empty:hidden">
      {found.slice(0, MOST_PLACES).map(({ name, focus }) => (
        <Button
          key={name + JSON.stringify(focus())}
          aria-label={`Show ${name} on the map`}
          className="px-3!"
          onClick={() => onShow(focus())}
        >
          <MapPin className="size-5" />
          {name}
        </Button>
      ))}
    </div>
  );
}
