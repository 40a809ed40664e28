export const TONES = {
  good: "bg-good-soft text-good",
  waiting: "bg-waiting-soft text-waiting",
  alert: "bg-alert-soft text-alert",
  plain: "bg-sunken text-ink",
};

export type Tone = keyof typeof TONES;
