import { explainReason, MESSAGE_STATES } from "#domain/messages/message.ts";
import { Badge } from "#ui/badge.tsx";
import type { Tone } from "#ui/tone.ts";

const TONES: Record<string, Tone> = {
  waiting: "waiting",
  sent: "good",
  delivered: "good",
  failed: "alert",
};

export function MessageState({ state, reason }: { state: string; reason: string | null }) {
  return (
    <>
      <Badge tone={TONES[state]}>{MESSAGE_STATES[state]}</Badge>
      <span className="block text-muted text-sm">{explainReason(reason)}</span>
    </>
  );
}
