export const BEGINNING = Date.UTC(2026, 9, 5, 15);

const TICK_MS = 200;

/** True time, which passes only when the run says so. */
export class Clock {
  time = BEGINNING;
  /** What a phone's stopwatch counts: it stops while the phone sleeps. */
  awakeMs = 0;

  /** Each save and each transaction takes a moment. */
  tick(): number {
    this.awakeMs += TICK_MS;
    this.time += TICK_MS;
    return this.time;
  }

  sleep(ms: number): void {
    this.time += ms;
  }
}
