import { useState } from "react";
import { clockName } from "#domain/events/shift.ts";
import { NIGHTLY_HOUR, type NightlyWish } from "#domain/report/nightly-report.ts";
import { Checkbox } from "#ui/checkbox.tsx";
import { Notice } from "#ui/notice.tsx";
import { WriteError } from "#widgets/forms/write-error.tsx";
import { Answer } from "#widgets/staff/answer.tsx";
import { useServerAction } from "#workspace/use-server.ts";
import { askForNightlyReport, NIGHTLY, useNightlyWish } from "./calls.ts";

const OBSTACLES: Record<NonNullable<NightlyWish["obstacle"]>, string> = {
  mail_off: "Mail is off in this demo, so it will not be sent.",
  unverified: "It will not be sent until you verify your address.",
  opted_out: "It will not be sent while your address is unsubscribed. Change that in My Account.",
  bounced: "It will not be sent, since mail to your address has bounced.",
};

/** Each reader's own choice. */
export function NightlyReportSwitch() {
  const saving = useServerAction(NIGHTLY);
  const [chosen, setChosen] = useState(false);

  function choose(isWanted: boolean): void {
    if (saving.isPending) return;
    setChosen(isWanted);
    saving.mutate(askForNightlyReport(isWanted));
  }

  return (
    <div className="grid grid-cols-1 gap-2 print:hidden">
      <Answer query={useNightlyWish()} failure="Failed to load your choice of the nightly e-mail">
        {({ is_wanted, email, time_zone, obstacle }) => (
          <>
            <Checkbox
              label="E-mail me the report each night"
              description={
                saving.isPending
                  ? "Saving…"
                  : `To ${email}, at ${NIGHTLY_HOUR} ${clockName(time_zone)}.`
              }
              checked={saving.isPending ? chosen : is_wanted}
              onChange={choose}
            />
            {is_wanted && obstacle && <Notice tone="waiting">{OBSTACLES[obstacle]}</Notice>}
          </>
        )}
      </Answer>
      <WriteError title="Not saved" error={saving.error?.message ?? null} />
    </div>
  );
}
