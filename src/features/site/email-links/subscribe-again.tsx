import { useMutation } from "@tanstack/react-query";
import { Link } from "react-router-dom";
import { campaign } from "#campaign/campaign.ts";
import { consentWording } from "#campaign/consent-wording.ts";
import { Button } from "#ui/button.tsx";
import { Notice } from "#ui/notice.tsx";
import { subscribeAgain } from "./calls.ts";
import { Step } from "./step.tsx";

/** For someone who had unsubscribed. Mail scanners open every link, so only the button changes anything. */
export function SubscribeAgain({ token }: { token: string }) {
  const { mutate, data, error, isPending } = useMutation({
    mutationFn: () => subscribeAgain(token, consentWording.email),
    networkMode: "always",
  });

  if (data === "subscribed") {
    return (
      <Step title="You are on the list" intro={`${campaign.name} will e-mail you again.`}>
        <Button asChild>
          <Link to="/">Visit our website</Link>
        </Button>
      </Step>
    );
  }
  if (data) {
    return (
      <Step
        title="Email Link Expired"
        intro="That link changed nothing. It works for a week, or until you unsubscribe again."
      >
        <Button asChild variant="primary">
          <Link to="/blog">Subscribe, and get a new link</Link>
        </Button>
      </Step>
    );
  }
  return (
    <Step title="Subscribe again" intro={`By confirming, I agree: ${consentWording.email}`}>
      {error && <Notice tone="alert">{error.message}</Notice>}
      <Button
        variant="primary"
        size="large"
        aria-disabled={isPending}
        onClick={() => isPending || mutate()}
      >
        {isPending ? "One moment…" : "Yes, e-mail me again"}
      </Button>
      <p className="text-muted">If you did not ask, close this page and you stay unsubscribed.</p>
    </Step>
  );
}
