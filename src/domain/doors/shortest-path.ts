import { newDice } from "./dice.ts";
import { type Costs, neighborsIn } from "./distance.ts";

// Iterated local search: shake a part of the path, mend it with 2-opt and Or-opt moves, and keep it
// if it is no longer. A path with free ends is a loop through one extra place that is no distance
// from any other.

/** Less than this is rounding, and chasing it would never end. */
const WORTHWHILE_METRES = 0.01;

const NEIGHBORS = 10;
const LONGEST_MOVE = 3;
const LONGEST_SHAKE = 30;

type Direction = 1 | -1;

class Loop {
  readonly order: Int32Array;
  readonly #slots: Int32Array;
  readonly #gaps: Float64Array;
  readonly #neighbors: number[][];
  /** Places next to something that changed. */
  readonly #unsettled: number[];
  readonly #isUnsettled: Uint8Array;

  constructor(costs: Costs) {
    const size = costs.length + 1;
    this.#gaps = new Float64Array(size * size);
    for (const [from, row] of costs.entries()) this.#gaps.set(row, from * size);
    this.#neighbors = neighborsIn(costs, NEIGHBORS).map((near) => [costs.length, ...near]);
    this.order = Int32Array.from(Array(size).keys());
    this.#slots = this.order.slice();
    this.#unsettled = [...this.order];
    this.#isUnsettled = new Uint8Array(size).fill(1);
  }

  #gap(from: number, to: number): number {
    return this.#gaps[from * this.order.length + to] as number;
  }

  /** `%` here would take most of the search's time. */
  #wrap(slot: number): number {
    const { length } = this.order;
    return slot < 0 ? slot + length : slot < length ? slot : slot - length;
  }

  #at(slot: number): number {
    return this.order[this.#wrap(slot)] as number;
  }

  #beside(place: number, steps: number): number {
    return this.#at((this.#slots[place] as number) + steps);
  }

  #put(slot: number, place: number): void {
    this.order[this.#wrap(slot)] = place;
    this.#slots[place] = this.#wrap(slot);
  }

  #unsettle(one: number, other: number): void {
    if (!this.#isUnsettled[one]) this.#unsettled.push(one);
    if (!this.#isUnsettled[other]) this.#unsettled.push(other);
    this.#isUnsettled[one] = 1;
    this.#isUnsettled[other] = 1;
  }

  /** Swaps the legs a–b and c–d, which run the same way, for a–c and b–d. */
  #cross(a: number, b: number, c: number, d: number): void {
    const [first, last] = this.#beside(a, 1) === b ? [b, c] : [c, b];
    let [low, high] = [this.#slots[first] as number, this.#slots[last] as number];
    if (high < low) high += this.order.length;
    for (; low < high; low++, high--) {
      const moved = this.#at(low);
      this.#put(low, this.#at(high));
      this.#put(high, moved);
    }
    this.#unsettle(a, b);
    this.#unsettle(c, d);
  }

  /** 2-opt: turns round a stretch whose ends join better the other way. */
  #untangle(a: number, direction: Direction): boolean {
    const b = this.#beside(a, direction);
    for (const c of this.#neighbors[a] ?? []) {
      const gain = this.#gap(a, b) - this.#gap(a, c);
      if (gain <= 0) break;
      const d = this.#beside(c, direction);
      if (d === a || gain + this.#gap(c, d) - this.#gap(b, d) < WORTHWHILE_METRES) continue;
      this.#cross(a, b, c, d);
      return true;
    }
    return false;
  }

  /** Or-opt: moves a few places, from `head` on, to beside one of its neighbors. */
  #relocate(head: number, direction: Direction): boolean {
    const before = this.#beside(head, -direction);
    for (let count = 1; count <= Math.min(LONGEST_MOVE, this.order.length - 3); count++) {
      const middle = this.#beside(head, direction * (count >> 1));
      const tail = this.#beside(head, direction * (count - 1));
      const after = this.#beside(tail, direction);
      const freed = this.#gap(before, head) + this.#gap(tail, after) - this.#gap(before, after);
      for (const near of this.#neighbors[head] ?? []) {
        const gain = freed - this.#gap(head, near);
        if (gain <= 0) break;
        if (near === middle || near === tail) continue;
        for (let side = -1; side <= 1; side += 2) {
          const far = this.#beside(near, side * direction);
          if (far === head || far === tail) continue;
          if (gain + this.#gap(near, far) - this.#gap(tail, far) < WORTHWHILE_METRES) continue;
          const [left, right] = side === 1 ? [near, far] : [far, near];
          this.#cross(before, head, left, right);
          this.#cross(before, left, after, tail);
          if (side === 1) this.#cross(left, tail, head, right);
          return true;
        }
      }
    }
    return false;
  }

  settle(): void {
    for (let place = this.#unsettled.pop(); place !== undefined; place = this.#unsettled.pop()) {
      this.#isUnsettled[place] = 0;
      if (this.#untangle(place, 1) || this.#untangle(place, -1)) continue;
      if (!this.#relocate(place, 1)) this.#relocate(place, -1);
    }
  }

  /** Swaps two stretches that lie end to end. */
  shake(roll: () => number): void {
    const longest = Math.min(LONGEST_SHAKE, (this.order.length - 1) >> 1);
    const start = Math.floor(roll() * this.order.length);
    const first = 1 + Math.floor(roll() * longest);
    const both = first + 1 + Math.floor(roll() * longest);
    const swapped: number[] = [];
    for (let step = 0; step < both; step++) swapped.push(this.#at(start + ((step + first) % both)));
    for (const slot of [start, start + first, start + both]) {
      this.#unsettle(this.#at(slot - 1), this.#at(slot));
    }
    for (const [step, place] of swapped.entries()) this.#put(start + step, place);
  }

  goBackTo(order: Int32Array): void {
    for (let slot = 0; slot < order.length; slot++) this.#put(slot, order[slot] as number);
  }

  cost(): number {
    let sum = 0;
    for (let slot = 0; slot < this.order.length; slot++) {
      sum += this.#gap(this.#at(slot - 1), this.#at(slot));
    }
    return sum;
  }
}

/** The indexes, in a short order. More `shakes` make it shorter, and the same costs give the same order. */
export function shortestPath(costs: Costs, shakes = 10 * costs.length): number[] {
  if (costs.length < 3) return [...costs.keys()];
  const [loop, roll] = [new Loop(costs), newDice()];
  loop.settle();
  const best = loop.order.slice();
  let least = loop.cost();

  for (let shake = 0; shake < shakes; shake++) {
    loop.shake(roll);
    loop.settle();
    const cost = loop.cost();
    if (cost > least + WORTHWHILE_METRES) {
      loop.goBackTo(best);
      continue;
    }
    best.set(loop.order);
    least = Math.min(least, cost);
  }
  const gap = best.indexOf(costs.length);
  return [...best.subarray(gap + 1), ...best.subarray(0, gap)];
}
