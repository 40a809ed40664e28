import { useId, useRef, useState } from "react";
import { nameOfPerson } from "#domain/people/summary.ts";
import { useAsk } from "#workspace/use-server.ts";
import { decidePair, type Pair, reopenPair, useQueue } from "./calls.ts";

/** What was done with a pair. It has no `undo` if it cannot be undone here. */
type Step = { words: string; undo?(): Promise<unknown> };

const namesIn = ({ one, other }: Pair) => `${nameOfPerson(one)} and ${nameOfPerson(other)}`;

/** One sitting at the queue. A skip is for this sitting alone. */
export function useReview() {
  const ask = useAsk();
  const skipped = useRef(new Set<string>());
  const query = useQueue(useId(), () => [...skipped.current]);
  const [steps, setSteps] = useState<Step[]>([]);
  const [outcome, setOutcome] = useState<{ words: string; hasFailed?: boolean }>();
  const [isBusy, setBusy] = useState(false);

  /** Nothing more is taken until the next pair shows, so no key can land on a pair that was not seen. */
  async function act(work: () => Promise<string>) {
    if (isBusy) return;
    setBusy(true);
    const result = await work().then(
      (words) => ({ words }),
      ({ message }: Error) => ({ words: message, hasFailed: true }),
    );
    setOutcome(result);
    await query.refetch();
    setBusy(false);
  }

  function record(step: Step): string {
    setSteps((earlier) => [...earlier, step]);
    return step.words;
  }

  async function decide(pair: Pair, areSame: boolean) {
    const joined = await ask(decidePair(pair, areSame));
    if (!joined) return record({ words: `Already decided: ${namesIn(pair)}.` });
    return record({
      words: `${areSame ? "Linked" : "Different people"}: ${namesIn(pair)}.`,
      undo: () => ask(reopenPair(pair.one.record_id, pair.other.record_id, joined)),
    });
  }

  async function skip(pair: Pair) {
    skipped.current.add(pair.key);
    return record({
      words: `Skipped: ${namesIn(pair)}.`,
      undo: async () => skipped.current.delete(pair.key),
    });
  }

  async function undo(step: Step) {
    await step.undo?.();
    setSteps((earlier) => earlier.filter((other) => other !== step));
    return `Undone. ${step.words}`;
  }

  async function unskip() {
    skipped.current.clear();
    setSteps([]);
    return "The skipped pairs are back.";
  }

  const last = steps.at(-1);
  return {
    query,
    outcome,
    isBusy: isBusy || query.isFetching,
    decide: (pair: Pair, areSame: boolean) => act(() => decide(pair, areSame)),
    skip: (pair: Pair) => act(() => skip(pair)),
    undo: last?.undo && (() => act(() => undo(last))),
    unskip: () => act(unskip),
    noteMerge: (pair: Pair) =>
      setOutcome({ words: record({ words: `Merged: ${namesIn(pair)}.` }) }),
  };
}
