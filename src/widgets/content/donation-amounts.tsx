import { donations } from "#campaign/site.ts";
import { formatCount } from "#domain/formats/text.ts";
import { DonateLink } from "./donate-link.tsx";

export function DonationAmounts({ place }: { place: string }) {
  return (
    <div className="grid grid-cols-3 gap-2">
      {donations.amounts.map((amount) => (
        <DonateLink key={amount} place={place} amount={amount} look="outline" className="text-lg">
          {`$${formatCount(amount)}`}
        </DonateLink>
      ))}
    </div>
  );
}
