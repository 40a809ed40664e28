import { useMutation } from "@tanstack/react-query";
import { NIGHTLY_REPORT } from "#domain/report/nightly-link.ts";
import { Button } from "#ui/button.tsx";
import { Notice } from "#ui/notice.tsx";
import { NarrowPage } from "#widgets/content/narrow-page.tsx";
import { setOptOut } from "./calls.ts";

const ASKING = {
  title: "Stop the nightly report",
  intro: "Your other e-mail from the campaign goes on as before.",
};

const STOPPED = {
  title: "The nightly report is stopped",
  intro: "To get it again, ask for it on the command center’s Overview.",
};

/** Mail scanners open every link, so only the button changes anything. */
export function StopReport({ token }: { token: string }) {
  const { mutate, isPending, isSuccess, error } = useMutation({
    mutationFn: () => setOptOut(token, true, NIGHTLY_REPORT),
    networkMode: "always",
  });
  const { title, intro } = isSuccess ? STOPPED : ASKING;

  return (
    <NarrowPage title={title} intro={<p role="status">{intro}</p>}>
      <title>{title}</title>
      {error && <Notice tone="alert">{error.message}</Notice>}
      {!isSuccess && (
        <Button variant="primary" aria-busy={isPending} onClick={() => isPending || mutate()}>
          {isPending ? "Saving…" : "Stop the report"}
        </Button>
      )}
    </NarrowPage>
  );
}
