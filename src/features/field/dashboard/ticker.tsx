import { Pause, Play } from "lucide-react";
import { tickerSettings } from "#campaign/dashboard.ts";
import { formatDate } from "#domain/formats/dates.ts";
import type { NewMember } from "#domain/impact/ticker.ts";
import { Button } from "#ui/button.tsx";
import { useCarousel } from "#ui/use-carousel.ts";
import { usePhoneQuery } from "#workspace/workspace.ts";

const EACH_MS = 3000;
const DOTS = [0, 1, 2, 3, 4, 5, 6, 7];

function Members({ members }: { members: NewMember[] }) {
  const { index, isPlaying, togglePlaying } = useCarousel(members.map(() => EACH_MS));
  const { name, city, joined_at } = members[index] as NewMember;
  return (
    <>
      <p
        key={index}
        className="col-span-2 row-start-2 flex animate-rise items-baseline gap-2 self-start"
      >
        <span className="truncate">
          <strong>{name}</strong>
          {city && ` from ${city}`}
        </span>
        <span className="shrink-0 text-muted text-sm">{formatDate(joined_at)}</span>
      </p>
      {members.length > 1 && (
        <>
          <div aria-hidden className="flex gap-1 self-end pb-1.5">
            {DOTS.slice(0, members.length).map((dot) => (
              <span
                key={dot}
                className={`size-1.5 rounded-full ${dot === index % DOTS.length ? "bg-action" : "bg-line"}`}
              />
            ))}
          </div>
          <Button
            variant="quiet"
            size="icon"
            aria-label={isPlaying ? "Pause the ticker" : "Play the ticker"}
            onClick={togglePlaying}
            className="col-start-3 row-span-2 row-start-1"
          >
            {isPlaying ? <Pause className="size-5" /> : <Play className="size-5" />}
          </Button>
        </>
      )}
    </>
  );
}

/** It reads the phone, so each sync brings it up to date, and offline it shows the last known. */
export function Ticker() {
  const members = usePhoneQuery(async (db) => (await db.ticker.toArray())[0]?.members ?? null);
  if (!tickerSettings.isOn || members === null) return null;
  return (
    <section
      aria-label={tickerSettings.title}
      className="grid min-h-14 grid-cols-[minmax(0,1fr)_auto_auto] grid-rows-[auto_1fr] items-center
        rounded-control border border-line bg-surface py-0.5 pr-1 pl-3"
    >
      <h2 className="pt-1 font-bold text-muted text-sm">{tickerSettings.title}</h2>
      {members?.length === 0 && (
        <p className="row-start-2 self-start">{tickerSettings.nobodyYet}</p>
      )}
      {/* Keyed, so that a changed list starts again from its newest. */}
      {members?.[0] && <Members key={JSON.stringify(members)} members={members} />}
    </section>
  );
}
