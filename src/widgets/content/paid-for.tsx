import { campaign } from "#campaign/campaign.ts";

export function PaidFor({ className = "" }: { className?: string }) {
  return (
    <p className={`text-center text-muted text-sm ${className}`}>
      Paid for by {campaign.committee}.
      {campaign.isSample && " This is a sample campaign, and its candidate is fictional."}
    </p>
  );
}
