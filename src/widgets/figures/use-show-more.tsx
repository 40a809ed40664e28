import { type ReactNode, useState } from "react";
import { formatCount } from "#domain/formats/text.ts";
import { Button } from "#ui/button.tsx";

/** The first part of a long list, and the button for the next part while there is one. */
export function useShowMore<Item>(
  items: Item[],
  atFirst: number,
  atATime = atFirst,
): { shown: Item[]; showMore: ReactNode } {
  const [count, setCount] = useState(atFirst);
  return {
    shown: items.slice(0, count),
    showMore: items.length > count && (
      <Button className="mt-2 w-full" onClick={() => setCount(count + atATime)}>
        Show more ({formatCount(items.length - count)} left)
      </Button>
    ),
  };
}
