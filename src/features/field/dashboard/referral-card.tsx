import { QrCode as QrIcon } from "lucide-react";
import { useState } from "react";
import { referralPitch } from "#campaign/dashboard.ts";
import type { Activist } from "#domain/accounts/profile.ts";
import { formatDate } from "#domain/formats/dates.ts";
import { formatCount } from "#domain/formats/text.ts";
import { Badge } from "#ui/badge.tsx";
import { Button } from "#ui/button.tsx";
import { Card } from "#ui/card.tsx";
import { Dialog } from "#ui/dialog.tsx";
import { QrCode } from "#ui/qr-code.tsx";
import { ShareButton } from "#widgets/content/share-button.tsx";
import { ReferralLink, referralUrl } from "#widgets/impact/referral-link.tsx";
import { useActivist } from "#workspace/workspace.ts";

function Referrals({ referrals, referral_count }: Activist) {
  if (referrals.length === 0) {
    return <p className="text-muted">Nobody yet. Whoever joins through you appears here.</p>;
  }
  return (
    <>
      <ul aria-label="Your referrals" className="divide-y divide-line">
        {referrals.map(({ id, first_name, status, created_at }) => (
          <li key={id} className="flex items-center justify-between gap-3 py-2">
            <p>
              <span className="block font-bold">{first_name ?? "Supporter"}</span>
              <span className="text-muted text-sm">
                {id.slice(0, 8)} · {formatDate(created_at)}
              </span>
            </p>
            {status === "activated" ? <Badge tone="good">Activated</Badge> : <Badge>Pending</Badge>}
          </li>
        ))}
      </ul>
      <p className="text-muted text-sm">
        {referral_count > referrals.length && `These are the latest ${referrals.length}. `}A
        referral is activated once they verify their e-mail.
      </p>
    </>
  );
}

function ShowQrCode({ url }: { url: string }) {
  const [isOpen, setOpen] = useState(false);
  const close = () => setOpen(false);
  return (
    <>
      <Button onClick={() => setOpen(true)}>
        <QrIcon className="size-5" />
        QR code
      </Button>
      {isOpen && (
        <Dialog
          title="Scan to join"
          description="Have them point their phone’s camera at this."
          onClose={close}
          actions={<Button onClick={close}>Done</Button>}
        >
          <QrCode text={url} label="QR code of your referral link" />
        </Dialog>
      )}
    </>
  );
}

export function ReferralCard() {
  const activist = useActivist();
  if (!activist) {
    return <Card title="Your Referral Link">Your link comes with this phone’s first sync.</Card>;
  }
  const code = activist.referral_code;
  return (
    <Card title="Your Referral Link" className="grid grid-cols-1 gap-2">
      <ReferralLink code={code} />
      <div className="grid grid-cols-2 gap-2">
        <ShareButton title={referralPitch} url={referralUrl(code)} />
        <ShowQrCode url={referralUrl(code)} />
      </div>
      <p className="text-muted text-sm">
        Your referral code is <strong className="select-all">{code}</strong>
      </p>
      <h3 className="mt-2 font-bold">Your referrals ({formatCount(activist.referral_count)})</h3>
      <Referrals {...activist} />
    </Card>
  );
}
