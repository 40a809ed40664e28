import { MapPin } from "lucide-react";
import { Link } from "react-router-dom";
import type { Board } from "#domain/doors/board.ts";
import { formatCount, naturally, plural } from "#domain/formats/text.ts";
import { Button } from "#ui/button.tsx";
import { Card } from "#ui/card.tsx";
import { ProgressBar } from "#ui/progress-bar.tsx";
import { useShowMore } from "#widgets/figures/use-show-more.tsx";
import { WriteError } from "#widgets/forms/write-error.tsx";
import { useCan } from "#workspace/use-can.ts";
import { useGeocoder } from "./calls.ts";
import { usePlacing } from "./use-placing.ts";

const VOTER_LIST = (
  <Link to="/admin/doors/list" className="underline underline-offset-4">
    Voter list
  </Link>
);

function GeocoderIsOff() {
  if (!useCan("voters.import")) {
    return <p>The geocoder, which places doors, is off. Ask the campaign's staff to turn it on.</p>;
  }
  return (
    <p>
      The geocoder, which places doors, is off. Ask whoever runs your server to set{" "}
      <code className="break-all">PORCHLIGHT_GEOCODER=census</code>, or import a file with longitude
      and latitude under {VOTER_LIST}.
    </p>
  );
}

function PlaceThem({ doorIds }: { doorIds: string[] }) {
  const geocoder = useGeocoder();
  const { start, stop, progress, error } = usePlacing();
  if (geocoder.data?.is_geocoder_on === false) return <GeocoderIsOff />;
  return (
    <>
      <div className="flex flex-wrap items-center gap-x-4 gap-y-2">
        {progress ? (
          <>
            <div className="grid flex-1 gap-1">
              <p role="status" className="font-bold">
                Asked about {formatCount(progress.done)} of {plural(progress.total, "door")}
              </p>
              <ProgressBar label="Placing doors" percent={(100 * progress.done) / progress.total} />
            </div>
            <Button onClick={stop}>Stop</Button>
          </>
        ) : (
          <>
            <Button variant="primary" className="max-sm:w-full" onClick={() => start(doorIds)}>
              <MapPin className="size-5" />
              Place {plural(doorIds.length, "door")}
            </Button>
            <p className="text-muted text-sm">
              Their addresses go to the Census Bureau, with no names.
            </p>
          </>
        )}
      </div>
      <WriteError title="Placing stopped" error={error?.message ?? null} />
    </>
  );
}

function NotFound({ addresses }: { addresses: string[] }) {
  const { shown, showMore } = useShowMore([...new Set(addresses)].sort(naturally), 50);
  return (
    <details>
      <summary className="min-h-target cursor-pointer content-center font-bold">
        {plural(addresses.length, "address", "addresses")} could not be found
      </summary>
      <p>A volunteer can pin each one at the door.</p>
      <ul aria-label="Addresses not found" className="my-2 gap-x-6 text-muted md:columns-2">
        {shown.map((address) => (
          <li key={address}>{address}</li>
        ))}
      </ul>
      {showMore}
    </details>
  );
}

export function UnplacedDoors({ to_ask, not_found, in_no_precinct }: Board["unplaced"]) {
  const count = to_ask.length + not_found.length;
  if (count + in_no_precinct === 0) return null;
  return (
    <Card className="grid grid-cols-1 gap-2">
      {count > 0 && (
        <div>
          <h2 className="font-bold text-lg">
            {plural(count, "door")} {count === 1 ? "is" : "are"} not on the map
          </h2>
          <p className="text-muted">
            Without coordinates, doors are cut and walked by street and number.
          </p>
        </div>
      )}
      {to_ask.length > 0 && <PlaceThem doorIds={to_ask} />}
      {not_found.length > 0 && <NotFound addresses={not_found} />}
      {in_no_precinct > 0 && (
        <p>
          <strong>{plural(in_no_precinct, "door")} cannot be cut yet,</strong> having no precinct.
          Match precincts under {VOTER_LIST}.
        </p>
      )}
    </Card>
  );
}
