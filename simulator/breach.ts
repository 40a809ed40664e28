/** As docs/sync.md numbers them. */
const GUARANTEES = {
  1: "Saved means stored",
  2: "Once",
  3: "In order",
  4: "Never dropped",
  5: "Nothing missed",
  6: "Nothing extra",
  7: "Converges",
  8: "No flicker",
  9: "Old phones work",
};

export type Guarantee = keyof typeof GUARANTEES;

export class Breach extends Error {
  readonly guarantee: Guarantee;

  constructor(guarantee: Guarantee, what: string) {
    super(`Guarantee ${guarantee}, ${GUARANTEES[guarantee]}: ${what}`);
    this.guarantee = guarantee;
  }
}
