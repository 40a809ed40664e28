import { MapPin, SearchX } from "lucide-react";
import { Link } from "react-router-dom";
import { plural } from "#domain/formats/text.ts";
import {
  type ListedPrecinct,
  type Precinct,
  precinctLabel,
  precinctName,
  precinctPath,
} from "#domain/precincts/precinct.ts";
import { Badge } from "#ui/badge.tsx";
import { Button } from "#ui/button.tsx";
import { EmptyState } from "#ui/empty-state.tsx";
import { useShowMore } from "#widgets/figures/use-show-more.tsx";
import { ActivityKey } from "./activity.tsx";

const FIRST_ROWS = 7;
const MORE_ROWS = 50;

type PrecinctListProps = {
  found: ListedPrecinct[];
  isSearching: boolean;
  onShow(precinct: Precinct): void;
};

/** All that the map offers, for a keyboard, a screen reader or a phone that cannot draw it. */
export function PrecinctList({ found, isSearching, onShow }: PrecinctListProps) {
  const isMine = ({ isHome, is_captain }: ListedPrecinct) =>
    Number(is_captain) + 2 * Number(isHome);
  const ordered = isSearching ? found : [...found].sort((a, b) => isMine(b) - isMine(a));
  const { shown, showMore } = useShowMore(ordered, FIRST_ROWS, MORE_ROWS);

  return (
    <div>
      <p role="status" className="mb-1 text-muted text-sm">
        {plural(found.length, "precinct")}
      </p>
      {found.length === 0 && (
        <EmptyState icon={SearchX} title="No precincts found.">
          Try the county, or fewer letters.
        </EmptyState>
      )}
      <ul
        aria-label="Precincts"
        className="divide-y divide-line rounded-card border border-line bg-surface empty:hidden"
      >
        {shown.map((precinct) => (
          <li key={precinct.id} className="flex items-center pr-1">
            <Link to={precinctPath(precinct.id)} className="group min-w-0 flex-1 py-2 pl-4">
              <span className="block font-bold leading-snug group-hover:underline">
                {precinctName(precinct)}
              </span>
              <span className="flex flex-wrap items-center gap-x-3 text-muted text-sm">
                {precinct.county} County <ActivityKey status={precinct.activity} />
                {precinct.is_captain && <Badge tone="good">Captain</Badge>}
                {precinct.isHome && <Badge>Home</Badge>}
              </span>
            </Link>
            <Button
              variant="quiet"
              size="icon"
              aria-label={`Show ${precinctLabel(precinct)} on the map`}
              onClick={() => onShow(precinct)}
            >
              <MapPin className="size-5" />
            </Button>
          </li>
        ))}
      </ul>
      {showMore}
    </div>
  );
}
