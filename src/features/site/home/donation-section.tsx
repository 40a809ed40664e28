import { track } from "#backend/analytics.ts";
import { home } from "#campaign/home.ts";
import { donations, site } from "#campaign/site.ts";
import { Button } from "#ui/button.tsx";
import { DonateLink } from "#widgets/content/donate-link.tsx";
import { DonationAmounts } from "#widgets/content/donation-amounts.tsx";

const PLACE = "home";

/** A plain form, so that it works without JavaScript and no pop-up blocker minds it. */
function CustomAmount() {
  // A form's fields replace the query of its action, so that query goes in as fields.
  const ownQuery = [...new URL(site.donateUrl).searchParams];
  return (
    <form
      action={site.donateUrl}
      target="_blank"
      rel="noopener"
      onSubmit={() => track("donate_click", { place: `${PLACE}_custom` })}
      className="grid grid-cols-[1fr_auto] items-end gap-2"
    >
      {ownQuery.map(([name, value]) => (
        <input key={name} type="hidden" name={name} value={value} />
      ))}
      <label className="grid grid-cols-1 gap-1 font-bold">
        Custom amount, in dollars
        <input
          name="amount"
          type="number"
          inputMode="decimal"
          min="1"
          step="0.01"
          required
          className="min-h-target rounded-control border border-edge px-3 font-normal text-lg"
        />
      </label>
      <Button type="submit">Give</Button>
    </form>
  );
}

export function DonationSection() {
  const { eyebrow, title, text } = home.donate;
  return (
    <section className="column grid grid-cols-1 items-center gap-8 py-14 md:grid-cols-2 md:py-24">
      <div className="grid max-w-md grid-cols-1 gap-3">
        <p className="eyebrow">{eyebrow}</p>
        <h2 className="headline text-3xl md:text-5xl">{title}</h2>
        <p className="mt-2 text-lg text-muted">{text}</p>
      </div>
      <div className="panel grid grid-cols-1 gap-4 p-5 lg:p-8">
        <DonationAmounts place={PLACE} />
        <DonateLink place={PLACE} amount={donations.quickAmount} className="py-4 text-xl">
          {`Quick Donate $${donations.quickAmount}`}
        </DonateLink>
        <CustomAmount />
        <p className="text-muted text-sm">{donations.notice}</p>
      </div>
    </section>
  );
}
