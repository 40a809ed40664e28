import { TEXTING_HOURS } from "#domain/messages/texting-hours.ts";
import { Notice } from "#ui/notice.tsx";
import { useTextsOpening } from "./calls.ts";

type QuietHoursNoticeProps = { /** As in "the texts". */ what: string; className?: string };

/** Shown only at night. */
export function QuietHoursNotice({ what, className }: QuietHoursNoticeProps) {
  const opening = useTextsOpening();
  if (!opening) return null;
  return (
    <Notice tone="waiting" className={className}>
      {TEXTING_HOURS}, so {what} will wait until {opening}.
    </Notice>
  );
}
