/** Names the step under way and, for a long one, the part of it that is done. */
export type Progress = (step: string, part?: number) => void;

const REWRITE_LAST_LINE = "\x1b[A\x1b[K";

export const silently: Progress = () => undefined;

/** A line for each step. On a terminal, the line counts up. */
export function printProgress(isTerminal = process.stderr.isTTY): Progress {
  let current = "";
  let shown = "";
  return (step, part) => {
    if (step !== current) console.error(`${step}…`);
    current = step;
    if (!isTerminal || part === undefined) return;
    const line = `${step}… ${Math.round(part * 100)}%`;
    if (line !== shown) console.error(`${REWRITE_LAST_LINE}${line}`);
    shown = line;
  };
}
