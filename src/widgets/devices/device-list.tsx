import { Monitor, Smartphone } from "lucide-react";
import { useState } from "react";
import { formatDate, formatDateAndTime } from "#domain/formats/dates.ts";
import { plural } from "#domain/formats/text.ts";
import { Badge } from "#ui/badge.tsx";
import { Button } from "#ui/button.tsx";
import { ActionDialog } from "#widgets/staff/action-dialog.tsx";
import { Answer } from "#widgets/staff/answer.tsx";
import { endSessions, SESSIONS, type SignedInDevice, useSessions } from "./calls.ts";

const WHAT_HAPPENS =
  "Access ends at once. Contacts and doors leave the device when it next has a signal. " +
  "Work that it has not sent stays on it until the next sign-in there.";

function Device({ device, onSignOut }: { device: SignedInDevice; onSignOut(): void }) {
  const { kind, signed_in_at, last_used_at, is_current } = device;
  const Icon = /iPhone|Android/.test(kind) ? Smartphone : Monitor;
  const lastUsed = formatDateAndTime(last_used_at);
  return (
    <li className="flex items-center gap-3 py-2 large-text:flex-wrap">
      <Icon className="size-6 text-muted large-text:hidden" />
      <div className="min-w-0 flex-1 large-text:basis-full">
        <p className="font-bold">{kind}</p>
        {!is_current && <p className="text-muted text-sm">Used {lastUsed}</p>}
        <p className="text-muted text-sm">Signed in {formatDate(signed_in_at)}</p>
      </div>
      {is_current ? (
        <Badge tone="good">This device</Badge>
      ) : (
        <Button aria-label={`Sign out: ${kind}, used ${lastUsed}`} onClick={onSignOut}>
          Sign out
        </Button>
      )}
    </li>
  );
}

/** Where someone is signed in, with a way to sign out any device but this one. */
export function DeviceList({ userId }: { userId: string }) {
  const query = useSessions(userId);
  const [ending, setEnding] = useState<{ what: string; sessionId?: string } | null>(null);
  const others = query.data?.filter(({ is_current }) => !is_current).length ?? 0;
  const all = others === query.data?.length ? "all devices" : "all other devices";

  return (
    <div className="grid grid-cols-1 gap-2">
      <Answer query={query} failure="Failed to load devices" empty="No device is signed in.">
        {(devices) => (
          <ul aria-label="Signed-in devices" className="divide-y divide-line">
            {devices.map((device) => (
              <Device
                key={device.id}
                device={device}
                onSignOut={() => setEnding({ what: "that device", sessionId: device.id })}
              />
            ))}
          </ul>
        )}
      </Answer>
      {others > 1 && (
        <Button className="md:justify-self-end" onClick={() => setEnding({ what: all })}>
          Sign out {all}
        </Button>
      )}
      {ending && (
        <ActionDialog
          changes={SESSIONS}
          title={`Sign out ${ending.what}?`}
          description={WHAT_HAPPENS}
          confirm="Sign out"
          variant="danger"
          call={endSessions(userId, ending.sessionId)}
          done={(count) => ({
            title: count ? `Signed out ${plural(Number(count), "device")}` : "Signed out already",
          })}
          onClose={() => setEnding(null)}
        />
      )}
    </div>
  );
}
