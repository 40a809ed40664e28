import { useMutation } from "@tanstack/react-query";
import { useState } from "react";
import { Link, useSearchParams } from "react-router-dom";
import { campaign } from "#campaign/campaign.ts";
import { NIGHTLY_REPORT } from "#domain/report/nightly-link.ts";
import { Button } from "#ui/button.tsx";
import { Notice } from "#ui/notice.tsx";
import { NarrowPage } from "#widgets/content/narrow-page.tsx";
import { setOptOut } from "./calls.ts";
import { StopReport } from "./stop-report.tsx";

const STAGES = {
  asking: {
    title: "Unsubscribe",
    intro: `Stop all e-mail from ${campaign.name} to your address, supporters' invitations too.`,
    action: "Unsubscribe me",
  },
  unsubscribed: {
    title: "You are unsubscribed",
    intro: "We will write to you only about your account, or if you sign up again.",
    action: "That was a mistake: undo it",
  },
  undone: {
    title: "You are no longer unsubscribed",
    intro: `${campaign.name} can e-mail you as before.`,
    action: "Unsubscribe me",
  },
};

/** Mail scanners open every link, so only the button changes anything. */
function Choice({ token }: { token: string }) {
  const [stage, setStage] = useState<keyof typeof STAGES>("asking");
  const isUnsubscribed = stage === "unsubscribed";
  const { mutate, isPending, error } = useMutation({
    mutationFn: () => setOptOut(token, !isUnsubscribed),
    onSuccess: () => setStage(isUnsubscribed ? "undone" : "unsubscribed"),
    networkMode: "always",
  });
  const { title, intro, action } = STAGES[stage];

  return (
    <NarrowPage title={title} intro={<p role="status">{intro}</p>}>
      {error && <Notice tone="alert">{error.message}</Notice>}
      <Button
        variant={isUnsubscribed ? "secondary" : "primary"}
        aria-busy={isPending}
        // The second half of a double tap would land on the undo.
        onClick={({ detail }) => detail < 2 && !isPending && mutate()}
      >
        {isPending ? "Saving…" : action}
      </Button>
    </NarrowPage>
  );
}

export function UnsubscribePage() {
  const [query] = useSearchParams();
  const token = query.get("token");
  if (token && query.get("only") === NIGHTLY_REPORT) return <StopReport token={token} />;
  return (
    <>
      <title>{`Unsubscribe from ${campaign.name}`}</title>
      {token ? (
        <Choice token={token} />
      ) : (
        <NarrowPage
          title="Unsubscribe"
          intro="Use the Unsubscribe link at the foot of any e-mail from us, or write to us."
        >
          <Button asChild>
            <Link to="/contact">Contact the campaign</Link>
          </Button>
        </NarrowPage>
      )}
    </>
  );
}
