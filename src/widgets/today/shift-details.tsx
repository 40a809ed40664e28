import { Navigation, Phone } from "lucide-react";
import type { ComponentProps } from "react";
import { Link } from "react-router-dom";
import { directionsTo } from "#domain/doors/directions.ts";
import type { Shift } from "#domain/events/shift-row.ts";
import { callAddress } from "#domain/formats/phone.ts";
import type { ShiftTask } from "#domain/today/agenda.ts";
import { Button } from "#ui/button.tsx";
import { OwnPlace } from "#widgets/events/own-place.tsx";

export function RosterButton({ shift, ...look }: { shift: Shift } & ComponentProps<typeof Button>) {
  return (
    <Button asChild {...look}>
      <Link to={`/roster/${shift.event_id}?shift=${shift.id}`}>Open roster</Link>
    </Button>
  );
}

const commas = (...parts: Array<string | null>) => parts.filter(Boolean).join(", ");

function Venue({ shift: { location, address, city } }: { shift: Shift }) {
  return (
    <p>
      <strong className="block">{address === null ? "A private address" : location}</strong>
      {commas(address, city)}
      {address === null && (
        <span className="block text-muted text-sm">Those who have a place get the address.</span>
      )}
    </p>
  );
}

function GettingThere({ shift }: { shift: Shift }) {
  const { address, location, city, host_name, host_phone, private_details } = shift;
  const destination = commas(address || location, city);
  return (
    <>
      {(host_name || host_phone) && <p>Host: {commas(host_name, host_phone)}</p>}
      {private_details && (
        <p className="whitespace-pre-line rounded-control bg-sunken px-3 py-2">{private_details}</p>
      )}
      <div className="flex flex-wrap gap-2 *:flex-1 empty:hidden">
        {address !== null && (
          <Button asChild>
            <a
              href={directionsTo(destination, "driving", navigator.userAgent)}
              target="_blank"
              rel="noreferrer"
            >
              <Navigation className="size-5" />
              Directions
            </a>
          </Button>
        )}
        {host_phone && !shift.is_host && (
          <Button asChild>
            <a href={callAddress(host_phone)} className="whitespace-nowrap">
              <Phone className="size-5" />
              Call the host
            </a>
          </Button>
        )}
      </div>
    </>
  );
}

export function ShiftDetails({ task, isLead }: { task: ShiftTask; isLead: boolean }) {
  const { kind, shift, own } = task;
  return (
    <div className="grid grid-cols-1 gap-3">
      {kind !== "roster" && <Venue shift={shift} />}
      {kind === "shift" && <GettingThere shift={shift} />}
      {shift.is_host ? (
        <RosterButton shift={shift} {...(isLead && { variant: "primary", size: "large" })} />
      ) : (
        <div className={kind === "shift" ? "border-line border-t pt-3" : ""}>
          <OwnPlace shift={shift} own={own} />
        </div>
      )}
    </div>
  );
}
