import { useQuery } from "@tanstack/react-query";
import { asMember } from "#backend/member.ts";
import { donations } from "#campaign/site.ts";
import { Loading } from "#ui/loading.tsx";
import { DonateLink } from "#widgets/content/donate-link.tsx";
import { StepHeading } from "#widgets/content/step-heading.tsx";
import { QueryError } from "#widgets/forms/query-error.tsx";
import { ReferralLink } from "#widgets/impact/referral-link.tsx";
import { referralCodeQuery } from "./calls.ts";

function OwnReferralLink({ userId }: { userId: string }) {
  const activist = useQuery(referralCodeQuery(asMember(userId)));
  if (activist.isPending) return <Loading />;
  if (!activist.data) return <QueryError title="Your link did not load" query={activist} />;
  return <ReferralLink code={activist.data.referral_code} />;
}

export function SupportStep({ userId, eyebrow }: { userId: string; eyebrow: string }) {
  return (
    <>
      <StepHeading eyebrow={eyebrow} title="Support the Campaign" takesFocus>
        Chip in if you can. Small gifts pay for the yard signs and the gas.
      </StepHeading>
      <div className="grid grid-cols-3 gap-2">
        {donations.amounts.slice(0, 3).map((amount) => (
          <DonateLink key={amount} place="onboarding" amount={amount} look="outline">
            ${amount}
          </DonateLink>
        ))}
        <DonateLink place="onboarding" className="col-span-full">
          Another amount
        </DonateLink>
      </div>
      <p className="text-muted text-sm">{donations.notice}</p>
      <div className="grid grid-cols-1 gap-2">
        <h3 className="font-bold text-lg">Or share your own link</h3>
        <OwnReferralLink userId={userId} />
      </div>
    </>
  );
}
