import { HandHelping, type LucideIcon, Printer, QrCode as QrIcon, Tablet } from "lucide-react";
import { type ReactNode, useState } from "react";
import { signUpPath } from "#domain/booth/scanned-sign-up.ts";
import type { CampaignEvent } from "#domain/events/event.ts";
import { Button } from "#ui/button.tsx";
import { Dialog } from "#ui/dialog.tsx";
import { Notice } from "#ui/notice.tsx";
import { QrCode } from "#ui/qr-code.tsx";
import { useActivist } from "#workspace/workspace.ts";
import { LockDialog } from "./lock-dialog.tsx";
import { QrPoster, SignUpSheet } from "./printouts.tsx";

type ChoiceProps = { icon: LucideIcon; title: string; onClick(): void; children: string };

function Choice({ icon: Icon, title, onClick, children }: ChoiceProps) {
  return (
    <button
      type="button"
      onClick={onClick}
      className="flex items-center gap-3 rounded-control border border-line p-3 text-left hover:bg-sunken"
    >
      <Icon className="size-7 text-action" />
      <span className="leading-snug">
        <span className="block font-bold">{title}</span>
        <span className="text-muted text-sm">{children}</span>
      </span>
    </button>
  );
}

function QrDialog({
  event,
  link,
  onClose,
}: {
  event: CampaignEvent;
  link: string;
  onClose(): void;
}) {
  return (
    <Dialog
      title="Scan to sign up"
      description={`Credited to you, at ${event.location}. Their phone needs signal; yours does not.`}
      onClose={onClose}
      actions={
        <Button onClick={() => print()}>
          <Printer className="size-5" />
          Print as a poster
        </Button>
      }
    >
      <QrCode text={link} label="QR code for the sign-up page" />
      <p className="select-all text-center text-muted text-sm">{link}</p>
      <QrPoster {...{ event, link }} />
    </Dialog>
  );
}

function Choices({ event }: { event: CampaignEvent }) {
  const [open, setOpen] = useState<"kiosk" | "helper" | "code" | null>(null);
  const close = () => setOpen(null);
  const code = useActivist()?.referral_code;
  const link = code && location.origin + signUpPath(event.id, code);

  return (
    <>
      <Choice icon={Tablet} title="Kiosk" onClick={() => setOpen("kiosk")}>
        People sign themselves up on this device, in English or Spanish.
      </Choice>
      <Choice icon={HandHelping} title="Lend to a helper" onClick={() => setOpen("helper")}>
        They need no account, and see none of your contacts.
      </Choice>
      {link ? (
        <>
          <Choice icon={QrIcon} title="QR code" onClick={() => setOpen("code")}>
            People sign up on their own phone. Show it, or print it.
          </Choice>
          <Choice icon={Printer} title="Print a sign-up sheet" onClick={() => print()}>
            With the consent wording. Type it up later under Paper sheet.
          </Choice>
          {open === "code" ? (
            <QrDialog {...{ event, link }} onClose={close} />
          ) : (
            <SignUpSheet {...{ event, link }} />
          )}
        </>
      ) : (
        <Notice tone="plain">
          Your QR code and printed sheet come with this phone's first sync.
        </Notice>
      )}
      {(open === "kiosk" || open === "helper") && (
        <LockDialog mode={open} event={event} onClose={close} />
      )}
    </>
  );
}

type BoothDialogProps = { event: CampaignEvent | null; eventBar: ReactNode; onClose(): void };

export function BoothDialog({ event, eventBar, onClose }: BoothDialogProps) {
  return (
    <Dialog
      title="Work a booth"
      description={
        event
          ? "Every sign-up is credited to you and to this event."
          : "First choose the event. Then start a kiosk, lend this phone, or print a sheet or a QR code."
      }
      onClose={onClose}
    >
      {eventBar}
      {event && <Choices event={event} />}
    </Dialog>
  );
}
