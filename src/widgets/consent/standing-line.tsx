import {
  CHANNEL_WORDS,
  STANDING_WORDS,
  type Standings,
  standingsToShow,
} from "#domain/consent/standing.ts";
import { StandingBadges } from "./standing-badges.tsx";

/** For a row of a list: small words for each channel, so that an opt-out's badge stands out. */
export function StandingLine({ standings }: { standings: Standings }) {
  return (
    <span className="flex flex-wrap items-center gap-x-3 gap-y-1 py-0.5 font-normal text-muted text-sm empty:hidden">
      {standingsToShow(standings).map(({ channel, standing }) =>
        standing === "opted_out" ? (
          <StandingBadges key={channel} standings={{ [channel]: standing }} />
        ) : (
          <span
            key={channel}
            className={`whitespace-nowrap ${standing === "agreed" ? "font-bold text-good" : ""}`}
          >
            {`${CHANNEL_WORDS[channel]}: ${STANDING_WORDS[standing]}`}
          </span>
        ),
      )}
    </span>
  );
}
