import { ClipboardList, type LucideIcon, Store } from "lucide-react";
import { type ComponentType, type ReactNode, useState } from "react";
import { useSearchParams } from "react-router-dom";
import type { CampaignEvent } from "#domain/events/event.ts";
import { localDay } from "#domain/formats/dates.ts";
import { formatCount } from "#domain/formats/text.ts";
import { countAtEvent, countToday } from "#store/contact-queries.ts";
import { chosenEvent } from "#store/event-queries.ts";
import { Button } from "#ui/button.tsx";
import { Loading } from "#ui/loading.tsx";
import { PageHeading } from "#ui/page-heading.tsx";
import { useNow } from "#ui/use-now.ts";
import { usePhoneQuery, useUnhurriedQuery } from "#workspace/workspace.ts";
import { CaptureForm } from "./capture-form.tsx";
import { DoorCapture } from "./door-capture.tsx";
import { EventBar } from "./event-bar.tsx";
import { LeftByHelpers } from "./left-by-helpers.tsx";
import { PaperSheet } from "./paper-sheet.tsx";

function RunningCount({ eventId }: { eventId: string | undefined }) {
  const now = useNow();
  const count = useUnhurriedQuery(
    (db) => (eventId ? countAtEvent(db, eventId) : countToday(db, now)),
    [eventId, localDay(now)],
  );
  if (count === undefined) return null;
  return (
    <p className="text-muted">
      <strong className="text-ink text-xl">{formatCount(count)}</strong>{" "}
      {eventId ? "at this event" : "today"}
    </p>
  );
}

type ToolProps = { icon: LucideIcon; label: string; onClick(): void };

function Tool({ icon: Icon, label, onClick }: ToolProps) {
  return (
    <Button
      variant="quiet"
      className="shrink-0 flex-col gap-0! bg-sunken px-2! text-sm"
      onClick={onClick}
    >
      <Icon className="size-5" />
      {label}
    </Button>
  );
}

type BoothProps = { event: CampaignEvent | null; eventBar: ReactNode; onClose(): void };

export function CapturePage({ Booth }: { Booth: ComponentType<BoothProps> }) {
  const chosen = usePhoneQuery(chosenEvent);
  const [dialog, setDialog] = useState<"sheet" | "booth" | null>(null);
  const close = () => setDialog(null);
  const [query] = useSearchParams();
  const doorId = query.get("door");
  if (doorId)
    return <DoorCapture key={String(query)} doorId={doorId} voterId={query.get("person")} />;
  if (chosen === undefined) return <Loading />;

  return (
    <div
      className="mx-auto -mb-4 flex w-full max-w-xl flex-1 flex-col gap-3 md:mb-0 md:flex-none
        md:rounded-card md:border md:border-line md:bg-surface md:p-6 md:pb-4"
    >
      <PageHeading title="Sign someone up">
        <RunningCount eventId={chosen?.event.id} />
      </PageHeading>
      <div className="flex gap-1.5 large-text:flex-wrap large-text:*:grow large-text:*:first:basis-full">
        <EventBar chosen={chosen} />
        <Tool icon={ClipboardList} label="Paper sheet" onClick={() => setDialog("sheet")} />
        <Tool icon={Store} label="Booth" onClick={() => setDialog("booth")} />
      </div>
      <LeftByHelpers />
      <CaptureForm event={chosen?.event ?? null} />
      {dialog === "sheet" && <PaperSheet chosen={chosen} onClose={close} />}
      {dialog === "booth" && (
        <Booth
          event={chosen?.event ?? null}
          eventBar={<EventBar chosen={chosen} />}
          onClose={close}
        />
      )}
    </div>
  );
}
