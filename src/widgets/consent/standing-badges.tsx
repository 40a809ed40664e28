import { type LucideIcon, Mail, MessageSquare, Phone } from "lucide-react";
import {
  CHANNEL_WORDS,
  type Channel,
  STANDING_WORDS,
  type Standing,
  type Standings,
  standingsToShow,
} from "#domain/consent/standing.ts";
import { Badge } from "#ui/badge.tsx";
import type { Tone } from "#ui/tone.ts";

const ICONS: Record<Channel, LucideIcon> = { email: Mail, text: MessageSquare, call: Phone };

const TONES: Record<Standing, Tone> = { agreed: "good", not_asked: "plain", opted_out: "alert" };

/** A badge for each channel, such as "Texts: Opted out". They wrap with the badges around them. */
export function StandingBadges({ standings }: { standings: Standings }) {
  return standingsToShow(standings).map(({ channel, standing }) => (
    <Badge key={channel} tone={TONES[standing]} icon={ICONS[channel]}>
      {`${CHANNEL_WORDS[channel]}: ${STANDING_WORDS[standing]}`}
    </Badge>
  ));
}
