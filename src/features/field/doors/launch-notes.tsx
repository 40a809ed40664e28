import { useEffect } from "react";
import { Link } from "react-router-dom";
import { codePath } from "#domain/doors/code-link.ts";
import type { Turf } from "#domain/doors/turf.ts";
import { type JoinedLaunch, putJoinedLaunch, readJoinedLaunch } from "#store/launch-queries.ts";
import { Button } from "#ui/button.tsx";
import { Notice } from "#ui/notice.tsx";
import { useLaunchStanding } from "#widgets/launch/calls.ts";
import { usePhoneQuery, useWorkspace } from "#workspace/workspace.ts";

function useLaunchOf(turf: Turf | null): JoinedLaunch | null {
  const joined = usePhoneQuery(readJoinedLaunch);
  return joined && joined.turfId === turf?.id ? joined : null;
}

function Company({ code }: JoinedLaunch) {
  const { db } = useWorkspace();
  const standing = useLaunchStanding(code).data;
  const isReplaced = standing === null;
  useEffect(() => void (isReplaced && putJoinedLaunch(db, null)), [isReplaced, db]);
  if (!standing?.outing) return null;

  const { partners } = standing.outing;
  const alone = standing.launch.is_in_pairs ? "Wait a moment for a partner. " : "";
  return (
    <p role="status" className="text-muted text-sm">
      {partners.length > 0 ? (
        <strong className="text-ink">You walk with {partners.join(" and ")}. </strong>
      ) : (
        alone
      )}
      A friend can join you by your number, <strong className="text-ink">{standing.pass}</strong>.
    </p>
  );
}

/** Before the first door of a turf from a launch: who else is on it. With no signal, nothing. */
export function LaunchCompany({ turf }: { turf: Turf | null }) {
  const joined = useLaunchOf(turf);
  return joined && <Company {...joined} />;
}

/** Leads back to the launch that gave this turf. */
export function LaunchLink({ turf, label }: { turf: Turf | null; label: string }) {
  const joined = useLaunchOf(turf);
  if (!joined) return null;
  return (
    <Button asChild>
      <Link to={codePath({ kind: "launch", code: joined.code })}>{label}</Link>
    </Button>
  );
}

export function VouchNotice({ turf }: { turf: Turf | null }) {
  if (!turf?.lent_until) return null;
  return (
    <Notice tone="plain">
      The host lent you this turf until midnight. Verify your e-mail to keep it.
    </Notice>
  );
}
