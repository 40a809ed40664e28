import { useEffect, useRef } from "react";
import { useWorkspace } from "#workspace/workspace.ts";
import type { Answer, Question } from "./reading-worker.ts";

const BROKEN: Answer = {
  status: "unreadable",
  cause: "The part of the app that reads files did not start. Reload the page with a signal.",
};

function startReader(userId: string) {
  const worker = new Worker(new URL("./reading-worker.ts", import.meta.url), { type: "module" });
  const waiting: Array<(answer: Answer) => void> = [];
  let isOver = false;
  const endIfIdle = () => isOver && waiting.length === 0 && worker.terminate();
  worker.onmessage = ({ data }) => {
    waiting.shift()?.(data);
    endIfIdle();
  };
  worker.onerror = () => {
    isOver = true;
    for (const resolve of waiting.splice(0)) resolve(BROKEN);
  };

  return {
    // A question is still answered: an import goes on when its screen is left.
    stop() {
      isOver = true;
      endIfIdle();
    },
    ask: (question: Question) =>
      new Promise<Answer>((resolve) => {
        if (isOver) return resolve(BROKEN);
        waiting.push(resolve);
        worker.postMessage({ userId, question });
      }),
  };
}

/** The worker starts with the screen, so that it is ready by the time a file has been chosen. */
export function useReader(): (question: Question) => Promise<Answer> {
  const { userId } = useWorkspace().session;
  const reader = useRef<ReturnType<typeof startReader>>(null);
  useEffect(() => {
    reader.current = startReader(userId);
    return reader.current.stop;
  }, [userId]);
  return async (question) => reader.current?.ask(question) ?? BROKEN;
}
