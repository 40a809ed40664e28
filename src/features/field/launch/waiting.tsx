import type { Standing } from "#domain/events/launch.ts";
import { Card } from "#ui/card.tsx";
import { Notice } from "#ui/notice.tsx";
import { VerificationNotice } from "#widgets/accounts/verification-notice.tsx";

export function Waiting({ standing }: { standing: Standing }) {
  const { name, pass, is_verified, is_turf_left } = standing;
  return (
    <>
      {!is_turf_left && (
        <Notice tone="waiting">
          <strong>All the turf is taken for now.</strong> The host can see that you are waiting.
          Keep this page open, or join a friend.
        </Notice>
      )}
      {!is_verified && (
        <Card className="grid grid-cols-1 gap-1 text-center">
          <h2 className="font-bold text-xl">Show this to the host</h2>
          <output aria-label="Your number" className="font-bold text-7xl tracking-widest">
            {pass}
          </output>
          <p className="font-bold text-xl">{name}</p>
          <p className="text-muted">
            Once they vouch for you, your doors open by themselves. The host sees your phone number
            and how far along you are.
          </p>
        </Card>
      )}
    </>
  );
}

export function VerifyInstead({ standing }: { standing: Standing }) {
  if (standing.is_verified) return null;
  return (
    <Card title="Or verify your e-mail">
      <VerificationNotice />
    </Card>
  );
}
