import { useLocation } from "react-router-dom";
import { plural } from "#domain/formats/text.ts";
import { describeHold, type Hold, holdSchema, needsResuming } from "#domain/messages/hold.ts";
import { Button } from "#ui/button.tsx";
import { Notice } from "#ui/notice.tsx";
import { WriteError } from "#widgets/forms/write-error.tsx";
import { HOLDS, useSendingHolds } from "#widgets/holds/calls.ts";
import { useServerAction } from "#workspace/use-server.ts";
import { resumeSending } from "./calls.ts";

function HoldNotice({ hold, waiting }: { hold: Hold; waiting: number }) {
  const action = useServerAction(HOLDS);
  const { title, sentences } = describeHold(hold);

  return (
    <Notice tone={needsResuming(hold) ? "waiting" : "plain"} className="mb-4 md:mb-5">
      <div className="flex flex-wrap items-center gap-3 py-1">
        <div className="wrap-anywhere min-w-56 flex-1 space-y-1">
          <p className="font-bold">
            {title}
            {waiting > 0 && `, with ${plural(waiting, "message")} to go`}
          </p>
          {sentences.map((sentence) => (
            <p key={sentence}>{sentence}</p>
          ))}
        </div>
        {needsResuming(hold) && (
          <Button
            className="max-md:grow"
            disabled={action.isPending}
            onClick={() => action.mutate(resumeSending(hold.channel))}
          >
            {hold.channel === "text" ? "Resume texts" : "Resume e-mail"}
          </Button>
        )}
      </div>
      <WriteError error={action.error?.message ?? null} className="mt-2" />
    </Notice>
  );
}

function CurrentHolds() {
  const { data: rows = [] } = useSendingHolds();
  return rows.map((row) => {
    const { data: hold } = holdSchema.safeParse(row);
    return hold && <HoldNotice key={hold.channel} hold={hold} waiting={row.waiting} />;
  });
}

/** Above every staff page, for as long as sending has stopped by itself. Each page asks again. */
export function HoldNotices() {
  return <CurrentHolds key={useLocation().pathname} />;
}
