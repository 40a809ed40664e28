import { LayoutDashboard, MapPin } from "lucide-react";
import { Link } from "react-router-dom";
import { precinctName, precinctPath } from "#domain/precincts/precinct.ts";
import { useCanOnOwnGround } from "#workspace/use-can.ts";
import { usePhoneQuery } from "#workspace/workspace.ts";

/** The rest lead the district's list. */
const MOST_PRECINCTS = 2;

const LINK = "text-link inline-flex min-h-target items-center gap-1.5 font-bold";

/** Everyone signs in to the dashboard, and for staff and captains the work is elsewhere. */
export function RoleLinks() {
  const hasCommandCenter = useCanOnOwnGround("command_center.open");
  const captained = usePhoneQuery((db) =>
    db.precincts
      .filter(({ is_captain }) => is_captain)
      .limit(MOST_PRECINCTS)
      .toArray(),
  );
  return (
    <p className="-mt-2 flex flex-wrap gap-x-5 empty:hidden">
      {hasCommandCenter && (
        <Link to="/admin" className={LINK}>
          <LayoutDashboard className="size-5" />
          <span>
            <span className="max-sm:sr-only">Open the </span>Command Center
          </span>
        </Link>
      )}
      {captained?.map((precinct) => (
        <Link key={precinct.id} to={precinctPath(precinct.id)} className={LINK}>
          <MapPin className="size-5" />
          You lead {precinctName(precinct)}
        </Link>
      ))}
    </p>
  );
}
