import { LayoutDashboard, MapPin } from "lucide-react";
import { Link } from "react-router-dom";
import { plural } from "#domain/formats/text.ts";
import {
  CAPTAINCY_PATH,
  type Captaincy,
  captaincyIn,
  nameCaptaincy,
} from "#domain/precincts/captaincy.ts";
import { type Precinct, precinctName, precinctPath } from "#domain/precincts/precinct.ts";
import { contactsIn } from "#store/precinct-queries.ts";
import { useCanOnOwnGround } from "#workspace/use-can.ts";
import { usePhoneQuery, useStanding } from "#workspace/workspace.ts";

/** More than these share one link. */
const MOST_PRECINCTS = 2;

const LINK = "text-link inline-flex min-h-target items-center gap-1.5 font-bold";

function WholeCaptaincy({ captaincy }: { captaincy: Captaincy<Precinct> }) {
  const { precincts, counties } = captaincy;
  const contacts = usePhoneQuery((db) => contactsIn(db, precincts).count(), [precincts]);
  const isLocked = useStanding() === "locked";
  const totals = [
    counties.length > 0 && plural(precincts.length, "precinct"),
    contacts !== undefined && !isLocked && plural(contacts, "contact"),
  ];
  return (
    <span className="flex flex-wrap items-center gap-x-2">
      <Link to={CAPTAINCY_PATH} className={LINK}>
        <MapPin className="size-5" />
        You lead {nameCaptaincy(captaincy)}
      </Link>
      <span className="text-muted max-sm:mb-2">{totals.filter(Boolean).join(" · ")}</span>
    </span>
  );
}

function CaptainLinks() {
  const captaincy = usePhoneQuery(async (db) => captaincyIn(await db.precincts.toArray()));
  if (!captaincy) return null;
  if (captaincy.counties.length > 0 || captaincy.others > MOST_PRECINCTS) {
    return <WholeCaptaincy captaincy={captaincy} />;
  }
  return captaincy.precincts.map((precinct) => (
    <Link key={precinct.id} to={precinctPath(precinct.id)} className={LINK}>
      <MapPin className="size-5" />
      You lead {precinctName(precinct)}
    </Link>
  ));
}

/** Everyone signs in to the dashboard, and for staff, organizers and captains the work is elsewhere. */
export function RoleLinks() {
  const hasCommandCenter = useCanOnOwnGround("command_center.open");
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
      <CaptainLinks />
    </p>
  );
}
